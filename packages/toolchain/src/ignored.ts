import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import ignore, { type Ignore } from 'ignore';

/** Making the rules takes longer than using them, and each save asks for the same. */
const made = new Map<string, Ignore>();

/** Whether a path is named by any of these lines of a .gitignore. A folder's path ends in a slash. */
export function namedBy(lines: readonly string[] = []): (path: string) => boolean {
  const key = lines.join('\n');
  const rules = made.get(key) ?? ignore({ ignorecase: false, allowRelativePaths: true }).add(lines);
  made.set(key, rules);
  return (path) => rules.ignores(path);
}

/** Whether a package manager filled this folder. Such a one may stay from a round in another language. */
export const isInstalled = (folder: string): boolean =>
  ['node_modules', '.venv'].includes(basename(folder)) || existsSync(join(folder, 'pyvenv.cfg'));
