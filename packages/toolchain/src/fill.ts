// Brings a copy up to date. It writes only what differs, so that a build redoes no more than it must.
import { mkdirSync, utimesSync, writeFileSync, type Stats } from 'node:fs';
import { cp, symlink } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { entriesOf, look, removeTree, unlessGone, walk, whenFree } from '@kata/store';
import { hashOf, isSame, isText, readContent, type Content, type Contents } from './content.ts';
import { isInstalled } from './ignored.ts';
import type { Project } from './toolchain.ts';

/** What was put in a copy. */
export interface Held {
  readonly round?: string;
  /** A file's mark is its hash. That of a library changes when the library does. */
  readonly paths: readonly (readonly [path: string, mark: string])[];
  /** Present until a run has come to its end. */
  readonly runningSince?: number;
}

const longAgo = new Date(2000, 0).getTime();

export async function fill(
  copy: string,
  workbench: string,
  contents: Contents,
  { folders = [], libraries = [], isIgnored }: Project,
  held?: Held,
): Promise<Held['paths']> {
  const before = new Map(held?.paths);
  const wanted = new Map([
    ...[...folders, ...contents.keys(), ...libraries]
      .flatMap(foldersOf)
      .map((path) => [path, 'folder'] as const),
    ...[...contents].map(([file, content]) => [file, hashOf(content)] as const),
    ...libraries.map((path) => [path, 'library'] as const),
  ]);
  for (const [path, mark] of before)
    if (!wanted.has(path) || (mark === 'folder') !== (wanted.get(path) === 'folder'))
      removeTree(resolve(copy, path));

  const found = [...walk(copy)];
  for (const [path, stats] of found.toReversed()) {
    if (wanted.has(path)) continue;
    // A build that was cut short may have left half a file.
    const isUnfinished = stats.isFile() && stats.mtimeMs > (held?.runningSince ?? Infinity) - 10;
    if (isUnfinished && !libraries.some((each) => path.startsWith(each)))
      removeTree(resolve(copy, path));
    else if (!isIgnored?.(path)) removeIfText(resolve(copy, path), stats);
  }
  for (const [path, mark] of wanted) if (mark === 'folder') makeFolder(resolve(copy, path));
  for (const path of libraries)
    wanted.set(path, await reach(resolve(workbench, path), resolve(copy, path), before.get(path)));

  const dateOf = datesForSave(copy, found, contents);
  for (const [file, content] of contents) {
    const path = join(copy, file);
    if (isSame(content, readContent(path, look(path)))) continue;
    // A file that only the last run changed may be one that the build makes, and must be made again.
    write(path, content, before.get(file) === wanted.get(file) ? longAgo : dateOf(content));
  }
  return [...wanted];
}

/**
 * A build goes by dates, and some know only whole seconds. So saved files come after all that is
 * in the copy, and among themselves keep the order that they have in the workbench.
 */
function datesForSave(
  copy: string,
  found: [string, Stats][],
  contents: Contents,
): (saved: Content) => number {
  const files = found.filter(([, stats]) => stats.isFile());
  const now = Date.now();
  let newest = files.reduce((time, [, { mtimeMs }]) => Math.max(time, mtimeMs), longAgo);
  if (newest > now + 3000) {
    // The clock was set back. What is built from now on would look older than what it replaces.
    for (const [file, { mtimeMs }] of files)
      unlessGone(() => date(join(copy, file), mtimeMs - (newest - now) - 2000));
    newest = now - 2000;
  }
  const lastSaved = Math.max(...[...contents.values()].map(({ modified = 0 }) => modified));
  const earliest = (Math.floor(newest / 1000) + 1) * 1000;
  // A program that the pair built by hand may be older than the source that comes with it.
  return (saved) =>
    isText(saved)
      ? Math.max(earliest, now - lastSaved + (saved.modified ?? lastSaved))
      : newest + 1;
}

const date = (path: string, time: number): void => utimesSync(path, time / 1000, time / 1000);

/** For `a/b/c.ts`, these are `a/` and `a/b/`. */
const foldersOf = (path: string): string[] =>
  [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));

/** Text that is still here did not return to the workbench, so it must not count in the next run. */
function removeIfText(path: string, stats: Stats): void {
  const content = readContent(path, stats);
  if (content ? isText(content) : stats.isDirectory() && entriesOf(path).length === 0)
    removeTree(path);
}

function makeFolder(path: string): void {
  if (look(path)?.isDirectory()) return;
  removeTree(path);
  mkdirSync(path);
}

function write(path: string, { bytes, isExecutable }: Content, time: number): void {
  removeTree(path);
  whenFree(() => writeFileSync(path, bytes, { mode: isExecutable ? 0o777 : 0o666 }));
  whenFree(() => date(path, time));
}

/** Installed packages are too many to look through on each save, so they get a link where the disk has links. */
async function reach(source: string, target: string, mark?: string): Promise<string> {
  if (mark === 'link' && look(target)?.isSymbolicLink()) return mark;
  if (isInstalled(source) && !(mark?.startsWith('copy') && look(target))) {
    removeTree(target);
    await symlink(source, target, 'junction').catch(() => undefined);
    if (look(target)) return 'link';
  }
  const all = [look(source), ...[...walk(source)].map(([, stats]) => stats)];
  const now = `copy ${all.reduce((sum, stats) => sum + BigInt(Math.floor(stats ? stats.mtimeMs + stats.size : 0)), 0n)}`;
  if (now === mark && look(target)) return mark;
  removeTree(target);
  await cp(source, target, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
  return now;
}
