import { expect, test } from 'vitest';
import { parseGenerations } from './option-values.ts';

test.each([
  ['0', 0n],
  ['1,000,000', 1_000_000n],
  ['1e30', 10n ** 30n],
  ['2.5E6', 2_500_000n],
  ['2**60', 2n ** 60n],
  ['2^60', 2n ** 60n],
  ['1152921504606846977', 2n ** 60n + 1n],
])('%s generations', (text, count) => {
  expect(parseGenerations(text)).toBe(count);
});

test.each(['', '-1', '1.5', '1.000', '1,5', '1.25e1', 'many'])('"%s" is no count', (text) => {
  expect(() => parseGenerations(text)).toThrow('Write a whole number');
});

test.each(['2^1001', '1e999', '9^99999999999'])('%s is past the limit', (text) => {
  expect(() => parseGenerations(text)).toThrow('limit of 2^1000');
});
