import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { decode } from './decode.ts';

export const readText = (path: string): string => decode(readFileSync(path));

/** The text of every file under a folder, by paths such as `src/life.ts`. */
export function readFolder(folder: string, { withHidden = false } = {}): Record<string, string> {
  const files = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()
    : [];
  return Object.fromEntries(
    files
      .filter((file) => withHidden || !basename(file).startsWith('.'))
      .filter((file) => statSync(join(folder, file)).isFile())
      .map((file) => [file.replaceAll(sep, '/'), readText(join(folder, file))]),
  );
}
