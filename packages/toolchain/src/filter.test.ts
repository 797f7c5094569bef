import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isChosen, namePattern } from './filter.ts';

test('any part of a name finds it, whatever signs it holds', () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), fc.string(), (before, part, after) => {
      expect(before + part + after).toMatch(namePattern(part));
    }),
  );
});

test.each([
  ['Lonely', true],
  ['a cell > lonely', true],
  ['crowded|lonely', true],
  ['^lonely', false],
  ['crowded (', false],
])('%j finds "a cell lonely": %s', (typed, finds) => {
  expect(namePattern(typed).test('a cell lonely')).toBe(finds);
});

test('a part of a path finds its files', () => {
  const all = ['src/grid.test.ts', 'src/life.test.ts', 'test/rules.js'];
  const chosen = (filter) => all.filter((file) => isChosen(file, { filter }));
  expect(chosen({ files: ['Grid', 'test/'] })).toEqual([all[0], all[2]]);
  expect(chosen({ name: 'a' })).toEqual(all);
});
