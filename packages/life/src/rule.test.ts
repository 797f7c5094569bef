import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRule } from './index.ts';

test.each([
  ['b63s32', 'B36/S23'],
  ['S23/B36', 'B36/S23'],
  [' 23 / 36 ', 'B36/S23'],
  ['B2', 'B2/S'],
  ['High Life', 'B36/S23'],
  ['Day & Night', 'B3678/S34678'],
  ['Conway’s Life', 'B3/S23'],
  ['life:t10', 'B3/S23:T10,10'],
  [':P4,5', 'B3/S23:P4,5'],
  ['B3/S23:T0,68', 'B3/S23:T0,68'],
  ['B3/S23:T0,0', 'B3/S23'],
  ['B0/S8:T4,4', 'B0/S8:T4,4'],
])('%s is %s', (text, name) => {
  expect(parseRule(text).name).toBe(name);
});

test.each([
  ['B2-a/S12', 'Only two-state B/S rules'],
  ['B2/S34H', 'Only two-state B/S rules'],
  ['constructor', 'Only two-state B/S rules'],
  ['', 'Only two-state B/S rules'],
  ['B3/S23:K40*,20', 'Only a plane or a plain torus'],
  ['B3/S23:T30+7,20', 'Only a plane or a plain torus'],
  ['B3/S23:T3000000000', 'A side may have up to 2 billion'],
  ['B0/S:T0,10', 'B0 would fill an unbounded grid'],
])('"%s" is refused by name', (text, cause) => {
  expect(() => parseRule(text)).toThrow(`"${text}". ${cause}`);
});

test('every spelling of a rule gives the same rule', () => {
  const counts = fc.subarray([1, 2, 3, 4, 5, 6, 7, 8]);
  fc.assert(
    fc.property(counts, counts, (birth, survival) => {
      const [b, s] = [birth.join(''), survival.join('')];
      for (const text of [`B${b}/S${s}`, `b${b}s${s}`, `S${s}/B${b}`, `${s}/${b}`]) {
        expect(parseRule(text)).toMatchObject({ name: `B${b}/S${s}`, birth, survival });
      }
    }),
  );
});

test('a space between two sides is a comma', () => {
  expect(parseRule('B3/S23:T10 20').name).toBe('B3/S23:T10,20');
});
