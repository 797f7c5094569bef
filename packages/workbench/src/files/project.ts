// The folder of `--from`, which may hold binary, hidden and executable files.
import { isUtf8 } from 'node:buffer';
import { existsSync, lstatSync, readlinkSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { BadInput, isWithin } from '@kata/store';
import { isText, namedBy, type Toolchain } from '@kata/toolchain';
import { ignoredIn } from './ignored.ts';
import { isNotCode } from './not-code.ts';
import { takeSnapshot } from './take-snapshot.ts';

/** The files that are text, to the byte. */
export const textsOf = (folder: string, toolchain: Toolchain): Record<string, string> =>
  Object.fromEntries(
    [...takeSnapshot({ folder, toolchain, name: folder }).contents]
      .filter(([, content]) => isText(content) && isUtf8(content.bytes))
      .map(([file, { bytes }]) => [file, bytes.toString()]),
  );

/** Leaves out whatever would lead a build back to the source: an earlier build, or a link. */
export async function copyProject(
  source: string,
  target: string,
  toolchain: Toolchain,
): Promise<void> {
  const [isIgnored, isLibrary] = [ignoredIn(source, toolchain), namedBy(toolchain.libraries)];
  const isNeeded = (path: string): boolean =>
    !isIgnored(path) || isLibrary(path) || toolchain.mayNeed?.(path) === true;
  await cp(source, target, {
    recursive: true,
    verbatimSymlinks: true,
    preserveTimestamps: true,
    filter(path) {
      const [stats, file] = [lstatSync(path), relative(source, path).replaceAll(sep, '/')];
      if (file === '') return true;
      const name = stats.isDirectory() ? `${file}/` : file;
      // A virtual environment works only where it was made.
      if (isNotCode(name) || !isNeeded(name) || existsSync(join(path, 'pyvenv.cfg'))) return false;
      if (!stats.isSymbolicLink()) return stats.isFile() || stats.isDirectory();

      const link = readlinkSync(path);
      if (!isAbsolute(link) && isWithin(source, resolve(dirname(path), link))) return true;
      throw new BadInput(
        `${path} is a link that would lead out of the workbench. Put a copy in its place.`,
      );
    },
  });
}
