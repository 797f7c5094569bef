import { describe, expect, test } from 'vitest';
import type { WarmUp } from '../../jobs.ts';
import { runPrivately, type Run } from './run.ts';

/** Runs some tests of its own while the pair types, so that vitest is loaded and compiled by the save. */
export async function warmUp(run: Run, { imports, usesFastCheck }: WarmUp): Promise<void> {
  const key = 'kata.warmUp';
  Reflect.set(globalThis, Symbol.for(key), declareTests);
  const code = `globalThis[Symbol.for('${key}')]()`;
  const fetch = (id: string) => Promise.resolve({ code, id, url: id, file: id, invalidate: false });
  const resolveSnapshotPath = (file: string): string => `${file}.snap`;
  await runPrivately(run, { fetch, resolveSnapshotPath });
  for (const url of imports) await import(url);
  if (usesFastCheck) await checkAProperty();
}

function declareTests(): void {
  describe('a warm-up', () => {
    test('compares', () => {
      expect(new Set([[1, 2]])).toEqual(new Set([[1, 2]]));
    });
    test('draws a diff', () => {
      expect({ cells: [1] }).toEqual({ cells: [2] });
    });
    test('fails plainly', () => {
      expect(1).toBe(2);
    });
  });
}

async function checkAProperty(): Promise<void> {
  const { default: fc } = await import('fast-check');
  fc.assert(
    fc.property(fc.array(fc.integer()), fc.boolean(), (list, flag) => [...list, flag].length > 0),
  );
}
