import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { unlessGone } from '@kata/store';

/** What a file holds. */
export interface Content {
  readonly bytes: Buffer;
  readonly isExecutable?: boolean;
  /** When it was written, if that is known. A build goes by this, and `isSame` does not. */
  readonly modified?: number;
}

/** By paths such as `src/life.ts`. */
export type Contents = ReadonlyMap<string, Content>;

/** Nothing, where there is no file. */
export function readContent(
  path: string,
  stats = unlessGone(() => statSync(path)),
): Content | undefined {
  if (!stats?.isFile()) return undefined;
  const bytes = unlessGone(() => readFileSync(path));
  return bytes && { bytes, isExecutable: (stats.mode & 0o100) !== 0, modified: stats.mtimeMs };
}

export const isSame = (one?: Content, other?: Content): boolean =>
  one && other
    ? !one.isExecutable === !other.isExecutable && one.bytes.equals(other.bytes)
    : one === other;

/** By git's rule. */
export const isText = ({ bytes }: Content): boolean => !bytes.includes(0);

/** It ends in an x if the file is executable. */
export const hashOf = ({ bytes, isExecutable }: Content): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, 24) + (isExecutable ? 'x' : '');
