import { expect, test } from 'vitest';
import { misspelledImport } from './misspelled-import.ts';

const check = (source, ...names) =>
  misspelledImport(source, 'src/life.test.ts', new Map(names.map((name) => [name, ''])));

test.each([
  ['./Life', 'src/life.ts'],
  ['./life.js', 'src/Life.ts'],
  ['./Rules/life', 'src/rules/life.ts'],
  ['./Rules/', 'src/rules/index.js'],
  ['../Cells.json', 'cells.json'],
  ['@/Life', 'src/life.ts'],
])('%s differs from %s in letter case', (source, file) => {
  expect(check(source, file)).toContain(`"${source}" differs from ${file} in letter case.`);
});

test('an accent that is encoded in another way looks the same, so the message says so', () => {
  expect(check('./caf\u00e9', 'src/cafe\u0301.ts')).toContain('how an accent is encoded');
});

test.each([
  ['./life', ['src/life.ts']],
  ['./Life', ['src/life.ts', 'src/Life.ts']],
  ['./Life', ['life.ts', 'src/src/life.ts']],
  ['./Rules', ['src/rules.ts', 'src/Rules/index.ts']],
  ['Life', ['src/life.ts']],
])('%s is not misspelled beside %j', (source, files) => {
  expect(check(source, ...files)).toBeUndefined();
});
