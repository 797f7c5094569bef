import { expect, test } from 'vitest';
import { parseNames } from './names.ts';

test.each(['Ada,Grace H', ' Ada , Grace H, ', 'Ada; Grace H', 'Ada and Grace H', 'Ada & Grace H'])(
  '"%s" is a pair',
  (text) => {
    expect(parseNames(text)).toEqual(['Ada', 'Grace H']);
  },
);

test.each(['', 'Ada', 'Ada Grace', ','])('"%s" is not', (text) => {
  expect(() => parseNames(text)).toThrow('with commas');
});

test('names that lost their comma in PowerShell are shown how to keep it', () => {
  expect(() => parseNames('Ada Grace')).toThrow('--pair "Ada,Grace"');
});
