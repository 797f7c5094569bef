import { mkdirSync, renameSync, rmdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { look, removeFile, walk, whenFree } from '@kata/store';
import { isSame, readContent, type Content } from '@kata/toolchain';
import type { Changes } from './snapshot.ts';
import { respell } from './spelling.ts';

/**
 * Writes and deletes files, each whole or not at all: `draft` is a spare path on the same disk.
 * A link is never written through. It stays if it shows the right text by then, and else is replaced.
 */
export function writeChanges(folder: string, changes: Changes, draft: string): void {
  const linkTo = (file: string): string | undefined =>
    stepsTo(folder, file).find((step) => look(step)?.isSymbolicLink());
  // Deletions come first, since they may be what makes room for a file.
  const rank = (file: string): number => (changes.get(file) ? 2 : 0) + (linkTo(file) ? 1 : 0);
  for (const file of [...changes.keys()].sort((one, other) => rank(one) - rank(other))) {
    const [path, content, link] = [join(folder, file), changes.get(file), linkTo(file)];
    const deletesLink = !content && link === path;
    if (link && !deletesLink && isSame(readContent(path), content)) continue;
    if (link) removeFile(link);
    if (content) for (const step of stepsTo(folder, file)) respell(step);
    if (content) writeFile(path, content, draft);
    else removeFile(path);
  }
}

function writeFile(path: string, { bytes, isExecutable, modified }: Content, draft: string): void {
  removeFile(draft);
  whenFree(() => writeFileSync(draft, bytes, { mode: isExecutable ? 0o777 : 0o666 }));
  if (modified) whenFree(() => utimesSync(draft, modified / 1000, modified / 1000));
  // A folder may be in the way. This throws if there is any file in it, however deep.
  if (look(path)?.isDirectory())
    for (const [inside] of [[''], ...walk(path)].reverse()) rmdirSync(resolve(path, inside));
  mkdirSync(dirname(path), { recursive: true });
  whenFree(() => renameSync(draft, path));
}

const stepsTo = (folder: string, file: string): string[] =>
  file.split('/').map((_, index, names) => join(folder, ...names.slice(0, index + 1)));
