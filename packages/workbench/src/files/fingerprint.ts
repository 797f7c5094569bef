import { createHash } from 'node:crypto';
import type { Fingerprint } from '@kata/round';
import type { FileKind } from '@kata/toolchain';
import type { Snapshot } from './snapshot.ts';
import { splitTests } from './tests-inside.ts';

/** Configs and notes are no part of it, so changing them starts no clock and moves no keyboard. */
export function fingerprintOf(
  snapshot: Snapshot,
  kindOf = (file: string): FileKind => snapshot.kindOf(file),
): Fingerprint {
  const files = [...snapshot.contents]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .flatMap(([file, { bytes }]): { file: string; bytes: Buffer | string; kind: FileKind }[] => {
      const kind = kindOf(file);
      const parts = kind === 'production' && splitTests(snapshot.toolchain, file, bytes);
      if (!parts) return [{ file, bytes, kind }];
      const tests = parts.tests ? [{ file, bytes: parts.tests, kind: 'test' as const }] : [];
      return [{ file, bytes: parts.code, kind }, ...tests];
    });

  function hashOf(...kinds: FileKind[]): string {
    const hash = createHash('sha256');
    for (const { file, bytes, kind } of files)
      if (kinds.includes(kind)) hash.update(`\0${file}\0`).update(bytes);
    return hash.digest('base64url').slice(0, 12);
  }

  return {
    tests: hashOf('test'),
    production: hashOf('production'),
    adapter: hashOf('adapter', 'data'),
  };
}
