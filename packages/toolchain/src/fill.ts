// Brings a copy up to date. It writes only what differs, so that a build redoes no more than it must.
import { mkdirSync, utimesSync, writeFileSync, type Stats } from 'node:fs';
import { cp, symlink } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { entriesOf, look, removeTree, walk, whenFree } from '@kata/store';
import { hashOf, isSame, isText, readContent, type Content, type Contents } from './content.ts';
import { isInstalled } from './ignored.ts';
import type { Project } from './toolchain.ts';

/** What was put in a copy. Each path has a text that changes when what lies there must change. */
export interface Held {
  readonly round?: string;
  readonly paths: readonly (readonly [path: string, stamp: string])[];
}

const longAgo = new Date(2000, 0).getTime();

export async function fill(
  copy: string,
  workbench: string,
  contents: Contents,
  { round, folders = [], libraries = [], isIgnored }: Project,
  held?: Held,
): Promise<Held> {
  const before = new Map(held?.paths);
  const wanted = new Map([
    ...[...folders, ...contents.keys(), ...libraries]
      .flatMap(foldersOf)
      .map((path) => [path, 'folder'] as const),
    ...[...contents].map(([file, content]) => [file, hashOf(content)] as const),
    ...libraries.map((path) => [path, 'library'] as const),
  ]);
  for (const [path, stamp] of before)
    if (!wanted.has(path) || (stamp === 'folder') !== (wanted.get(path) === 'folder'))
      removeTree(resolve(copy, path));

  const found = [...walk(copy)];
  for (const [path, stats] of found.toReversed())
    if (!wanted.has(path) && !isIgnored?.(path)) removeIfText(resolve(copy, path), stats);
  for (const [path, stamp] of wanted) if (stamp === 'folder') makeFolder(resolve(copy, path));
  for (const path of libraries)
    wanted.set(path, await reach(resolve(workbench, path), resolve(copy, path), before.get(path)));

  // A build goes by the files' times, and some know only whole seconds. The clock may have been set back.
  const times = found.map(([, stats]) => (stats.isFile() ? stats.mtimeMs : 0));
  const newest = times.reduce((one, other) => Math.max(one, other), 0);
  const now = Math.max(Date.now(), (Math.floor(newest / 1000) + 1) * 1000);
  for (const [file, content] of contents) {
    const path = join(copy, file);
    if (isSame(content, readContent(path, look(path)))) continue;
    // A file that only the last run changed may be one that the build makes, and must be made again.
    if (before.get(file) === wanted.get(file)) write(path, content, longAgo);
    // A program that the pair built by hand may be older than the source that comes with it.
    else write(path, content, isText(content) ? now : Math.max(now - 1000, newest + 1));
  }
  return { round, paths: [...wanted] };
}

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
  whenFree(() => utimesSync(path, new Date(time), new Date(time)));
}

/** Installed packages are too many to look through on each save, so they get a link where the disk has links. */
async function reach(source: string, target: string, stamp?: string): Promise<string> {
  if (stamp === 'link' && look(target)?.isSymbolicLink()) return stamp;
  if (isInstalled(source) && !(stamp?.startsWith('copy') && look(target))) {
    removeTree(target);
    await symlink(source, target, 'junction').catch(() => undefined);
    if (look(target)) return 'link';
  }
  const all = [look(source), ...[...walk(source)].map(([, stats]) => stats)];
  const now = `copy ${all.reduce((sum, stats) => sum + BigInt(Math.floor(stats ? stats.mtimeMs + stats.size : 0)), 0n)}`;
  if (now === stamp && look(target)) return stamp;
  removeTree(target);
  await cp(source, target, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
  return now;
}
