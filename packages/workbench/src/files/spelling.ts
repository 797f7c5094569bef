// The disks of Windows and macOS take `Life.ts` and `life.ts` for one file. The Mac's does the same
// with the two ways to encode an accent.
import { existsSync, readdirSync, renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { whenFree } from '@kata/store';

const fold = (name: string): string => name.normalize().toLowerCase();

/** Which of some names in a folder the disk takes `name` for, if that is not one of them itself. */
export function otherSpelling(
  folder: string,
  name: string,
  names: readonly string[],
): string | undefined {
  if (names.includes(name) || !existsSync(join(folder, name))) return undefined;
  return names.find((each) => fold(each) === fold(name));
}

/** Gives whatever is at a path the name that the path ends with, to the letter. */
export function respell(path: string): void {
  if (!existsSync(path)) return;
  const folder = dirname(path);
  const other = otherSpelling(folder, basename(path), readdirSync(folder));
  if (other === undefined) return;
  // Some disks ignore a rename that changes only the spelling.
  const between = `${path}.renamed`;
  try {
    whenFree(() => renameSync(join(folder, other), between));
  } catch {
    // Windows renames no folder that a terminal stands in. The files matter more than its name.
    return;
  }
  whenFree(() => renameSync(between, path));
}
