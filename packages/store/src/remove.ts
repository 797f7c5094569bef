// In place of `rmSync`, which on Windows crashes or deletes nothing if the path has an accent in
// it, from Node 23 to 24.13.0.
import { chmodSync, lstatSync, mkdirSync, rmdirSync, unlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { look, walk } from './entries.ts';
import { whenFree } from './when-free.ts';

/** Deletes a file or a link, if it is there. */
export function removeFile(path: string): void {
  try {
    whenFree(() => unlinkSync(path));
  } catch (error) {
    if (!['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}

/**
 * Empties a folder in place, because a terminal or an editor may be standing in it. The same goes
 * for each folder inside it that the next contents have too.
 */
export function empty(folder: string, next?: string, stays?: (path: string) => boolean): void {
  mkdirSync(folder, { recursive: true });
  makeWritable(folder);
  const folders: string[] = [];
  for (const [path, stats] of walk(folder, stays)) {
    if (stats.isDirectory()) makeWritable(resolve(folder, path));
    if (stats.isDirectory()) folders.unshift(path);
    else removeFile(resolve(folder, path));
  }
  for (const path of folders) {
    const coming = next === undefined ? undefined : look(resolve(next, path));
    // A folder that had to stay would keep out the file of its name, so there that is an error.
    if (coming?.isDirectory() === false) whenFree(() => rmdirSync(resolve(folder, path)));
    if (!coming) removeIfFree(resolve(folder, path));
  }
}

/** Deletes anything, even a folder with all that it holds. Every file goes, but an empty folder may stay. */
export function removeTree(path: string): void {
  if (look(path)?.isDirectory()) {
    empty(path);
    removeIfFree(path);
  } else removeFile(path);
}

function removeIfFree(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // Something in it stays, or this is Windows and a terminal stands in it.
  }
}

/** A read-only folder keeps its files from being deleted. */
function makeWritable(folder: string): void {
  const { mode } = lstatSync(folder);
  if ((mode & 0o700) !== 0o700) chmodSync(folder, mode | 0o700);
}
