import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import ignore from 'ignore';

/** Whether a path is named by any of these lines of a .gitignore. A folder's path ends in a slash. */
export function namedBy(lines: readonly string[] = []): (path: string) => boolean {
  const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(lines);
  return (path) => rules.ignores(path);
}

/** Whether a package manager filled this folder. Such a one may stay from a round in another language. */
export const isInstalled = (folder: string): boolean =>
  ['node_modules', '.venv'].includes(basename(folder)) || existsSync(join(folder, 'pyvenv.cfg'));
