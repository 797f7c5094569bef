import type { FileChange } from '@kata/workbench';
import { applyPatch } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffsOf, unifiedDiff } from './diff.ts';
import { viewOf } from './view.ts';

const change = (before: string, after: string, testLines: number[] = []): FileChange => ({
  file: 'life.rs',
  kind: 'production',
  before: { text: before, testLines: new Set(testLines) },
  after: { text: after, testLines: new Set(testLines) },
});

const texts = fc.array(fc.constantFrom('a', 'b', '', '+', '\\')).map((lines) => lines.join('\n'));
const long = (word: string) => Array.from({ length: 600 }, (_, line) => word + line).join('\n');

test('a diff leads from one text to the other, and each line has its number there', () => {
  fc.assert(
    fc.property(texts, texts, (before, after) => {
      expect(applyPatch(before, unifiedDiff([change(before, after)]))).toBe(after);
      for (const [sign, number, text] of diffsOf(change(before, after)).flatMap(({ hunks }) =>
        hunks.flat(),
      ))
        expect((sign === '-' ? before : after).split('\n')[number - 1]).toBe(text);
    }),
    {
      examples: [
        [long('a'), long('b')],
        ['', long('a') + long('b')],
        [long('a') + long('b'), ''],
      ],
    },
  );
});

test('tests inside a production file are shown apart', () => {
  expect(diffsOf(change('code\ntest\n', 'CODE\nTEST\n', [2]))).toMatchObject([
    {
      part: 'test',
      hunks: [
        [
          ['-', 2, 'test'],
          ['+', 2, 'TEST'],
        ],
      ],
    },
    {
      part: 'production',
      hunks: [
        [
          ['-', 1, 'code'],
          ['+', 1, 'CODE'],
        ],
      ],
    },
  ]);
});

test('the page gets the start of a long diff, and the count of the rest', () => {
  const step = {
    cause: 'save' as const,
    played: 0,
    violations: [],
    neverFailed: [],
    isRefactoring: false,
  };
  const steps = [{ ...step, changes: [change('', long('a'))] }];
  const [diff] = viewOf({ kata: '', templates: [], began: 0, played: 0, steps }).steps[0]!.diffs!;
  expect([diff?.hunks.flat().length, diff?.leftOut]).toEqual([300, 300]);
});
