import { existsSync, lstatSync, mkdirSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { removeFile } from '@kata/store';
import { writeFileSync } from 'atomically';
import { entriesOf } from './entries.ts';
import { respell } from './spelling.ts';

/** Files to write, or to delete where there are no contents. */
export type Changes = ReadonlyMap<string, Buffer | undefined>;

/**
 * Writes and deletes files in the workbench. A link in the way is replaced, never written through.
 * A file that comes back is executable if its twin in `project` is.
 */
export function writeChanges(
  folder: string,
  changes: Changes,
  project?: string,
  onChanged?: (file: string) => void,
): void {
  // Deletions come first, since they may be what makes room for a file.
  const inOrder = [...changes].sort(
    ([, one], [, other]) => Number(Boolean(one)) - Number(Boolean(other)),
  );
  for (const [file, contents] of inOrder) {
    const path = join(folder, file);
    for (const step of stepsTo(folder, file)) {
      if (lstatSync(step, { throwIfNoEntry: false })?.isSymbolicLink()) removeFile(step);
      if (contents) respell(step);
    }
    if (contents) writeFile(path, contents, project && join(project, file));
    else removeFile(path);
    onChanged?.(file);
  }
}

function writeFile(path: string, contents: Buffer, twin = ''): void {
  if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) removeEmptyFolder(path);
  mkdirSync(dirname(path), { recursive: true });
  const mode = !existsSync(path) && existsSync(twin) ? { mode: lstatSync(twin).mode } : {};
  writeFileSync(path, contents, { ...mode, fsync: false, tmpCreate: () => `${path}.tmp` });
}

/** It throws if there is any file in it, however deep. */
function removeEmptyFolder(path: string): void {
  for (const [name, stats] of entriesOf(path))
    if (stats.isDirectory()) removeEmptyFolder(join(path, name));
  rmdirSync(path);
}

const stepsTo = (folder: string, file: string): string[] =>
  file.split('/').map((_, index, names) => join(folder, ...names.slice(0, index + 1)));
