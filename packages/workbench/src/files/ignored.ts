import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readText, unlessGone } from '@kata/store';
import { isInstalled, namedBy, type Problem, type Toolchain } from '@kata/toolchain';

export const gitignoreOf = ({ output }: Toolchain): string =>
  ['# What the kit takes for output: it is no save, and does not come back from a test run.']
    .concat(output, '')
    .join('\n');

/** By the folder's .gitignore, or else by the one that the kit would write. */
export function ignoredIn(folder: string, toolchain: Toolchain): (path: string) => boolean {
  const text = unlessGone(() => readText(join(folder, '.gitignore'))) ?? gitignoreOf(toolchain);
  return namedBy(text.split('\n'));
}

/** A build can leave very many files, and this is asked on every save. */
const mostToSearch = 2000;

/** The first file that declares tests, among these ignored files and folders. */
export function findIgnoredTests(
  root: string,
  ignored: readonly string[],
  { declaresTests }: Toolchain,
): Problem | undefined {
  const paths = declaresTests ? [...ignored] : [];
  for (const path of paths) {
    const whole = join(root, path);
    if (!path.endsWith('/')) {
      if (!declaresTests?.(path, () => unlessGone(() => readText(whole)) ?? '')) continue;
      const message = `${path} has tests, but .gitignore names it, so they would not run. Move the file, or change .gitignore.`;
      return { file: path, message };
    } else if (paths.length < mostToSearch && !isInstalled(whole)) {
      for (const entry of unlessGone(() => readdirSync(whole, { withFileTypes: true })) ?? [])
        paths.push(path + entry.name + (entry.isDirectory() ? '/' : ''));
    }
  }
  return undefined;
}
