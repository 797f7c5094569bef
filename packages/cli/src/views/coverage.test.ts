import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { coverageLines } from './coverage.ts';

test('lines that follow each other are a range', () => {
  const lines = coverageLines([{ file: 'src/shop.ts', lines: [3, 7, 8, 9, 11, 12] }]);
  expect(lines.map(stripVTControlCharacters)).toContain('  src/shop.ts 3, 7-9, 11-12');
});
