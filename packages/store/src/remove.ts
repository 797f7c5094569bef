// In place of `rmSync`, which on Windows crashes or deletes nothing if the path has an accent in
// it, from Node 23 to 24.13.0.
import { existsSync, lstatSync, readdirSync, rmdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { whenFree } from './when-free.ts';

/** Deletes a file or a link, if it is there. */
export function removeFile(path: string): void {
  try {
    whenFree(() => unlinkSync(path));
  } catch (error) {
    if (!['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}

/** The same for anything, even a folder with all that it holds. */
export function removeTree(path: string): void {
  if (!existsSync(path) || !lstatSync(path).isDirectory()) {
    removeFile(path);
    return;
  }
  for (const name of readdirSync(path)) removeTree(join(path, name));
  whenFree(() => rmdirSync(path));
}
