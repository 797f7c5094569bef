import fc from 'fast-check';
import { expect, test } from 'vitest';
import { momentsOf, type SizedStep } from './moments.ts';

const letters = {
  r: { color: 'red' },
  b: { color: 'broken' },
  g: { color: 'green' },
  G: { color: 'green', lines: 30 },
  f: { color: 'green', isRefactoring: true },
  n: { color: 'green', neverFailed: ['new'] },
  '<': { color: 'green', cause: 'revert', lines: 50 },
};

/** A letter is a step, and lasts for a millisecond. */
function moments(picture: string) {
  const usual = { cause: 'save', lines: 1, violations: [], neverFailed: [], isRefactoring: false };
  const steps = picture.split('').map((letter, played): SizedStep => ({
    ...usual,
    played,
    ...letters[letter],
  }));
  return momentsOf(steps, picture.length);
}

test('the moments of a round', () => {
  expect(moments('rgfrbrGr<rggnf')).toEqual([
    { kind: 'longest-red', step: 3, length: 3 },
    { kind: 'largest-step', step: 6, lines: 30 },
    { kind: 'never-failed', step: 12, test: 'new' },
    { kind: 'no-refactoring', step: 12, greens: 3 },
  ]);
});

test('a typo is no red, and a green between refactorings is no run', () => {
  expect(moments('Gbbfgf').map(({ kind }) => kind)).toEqual(['largest-step']);
});

test('among steps of one line, none is the largest', () => {
  expect(moments('gfgf')).toEqual([]);
});

test('the longest red is the longest stretch without a green, to the end if need be', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[rbg]*$/), (picture) => {
      const [longest] = (picture.match(/b*r[rb]*/g) ?? []).sort((a, b) => b.length - a.length);
      const found = moments(picture).find((moment) => moment.kind === 'longest-red');
      expect(found && picture.slice(found.step, found.step + found.length)).toBe(longest);
    }),
  );
});
