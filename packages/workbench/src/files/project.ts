// The folder of `--from`, which may hold binary, hidden and executable files.
import { isUtf8 } from 'node:buffer';
import { lstatSync, readlinkSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { BadInput } from '@kata/store';
import type { Toolchain } from '../toolchain.ts';
import { isLeftover } from './leftovers.ts';
import { takeSnapshot } from './snapshot.ts';

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The files that are text, to the byte. */
export const textsOf = (folder: string, toolchain: Toolchain): Record<string, string> =>
  Object.fromEntries(
    [...takeSnapshot({ folder, toolchain, name: folder }).contents]
      .filter(([, bytes]) => isUtf8(bytes) && !bytes.includes(0))
      .map(([file, bytes]) => [file, bytes.toString()]),
  );

/** Leaves out whatever would lead a build back to the source: an earlier build, or a link. */
export async function copyProject(
  source: string,
  target: string,
  { isOutput }: Toolchain,
): Promise<void> {
  await cp(source, target, {
    recursive: true,
    verbatimSymlinks: true,
    filter(path) {
      const [stats, file] = [lstatSync(path), relative(source, path).replaceAll(sep, '/')];
      if (file === '') return true;
      if (basename(path) === '.git' || isLeftover(basename(path))) return false;
      if (isOutput?.(stats.isDirectory() ? `${file}/` : file)) return false;
      if (!stats.isSymbolicLink()) return stats.isFile() || stats.isDirectory();

      const link = readlinkSync(path);
      if (!isAbsolute(link) && isWithin(source, resolve(dirname(path), link))) return true;
      throw new BadInput(
        `${path} is a link that would lead out of the workbench. Put a copy in its place.`,
      );
    },
  });
}
