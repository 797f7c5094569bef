import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSource } from './read-source.ts';
import { filesToRun } from './test-files.ts';

const run = (files: Record<string, string>) => filesToRun(new Map(Object.entries(files))).tests;

test.each([
  "it('a', () => {});",
  'describe(Grid, function () {});',
  '  test.only(\n    `a`,\n    () => {});',
  'test.each(rows)(name, check);',
  'rows.forEach((row) => it(row.name, () => {}));',
  'for (const row of rows) it(nameOf(row), () => {});',
  "test.skipIf(isSlow)('a', () => {});",
])('declares tests: %s', (code) => expect(readSource('a.js', code).declaresTests).toBe(true));

test.each([
  "/O/.test('O');",
  "// it('a', () => {});",
  'const test = (cell) => cell.alive; test(cell);',
  "split('a');",
  'console.log("try it(\'now\', () => {})");',
])('declares no tests: %s', (code) => expect(readSource('a.js', code).declaresTests).toBe(false));

test('test code that no file loads is set-up, unless it is a fixture or a program', () => {
  const files = {
    'test/rules.js': "require('./helpers'); it('a', require('./builders/'));",
    'test/helpers.js': '',
    'test/builders/index.js': '',
    'test/setup.js': 'global.lives = 1;',
    'test/print_days.js': 'console.log(process.argv[2]); process.exit(0);',
    'test/fixtures/bad.js': 'global.lives = 2;',
    'test/types.d.ts': '',
    'src/life.js': '',
  };
  expect(filesToRun(new Map(Object.entries(files)))).toEqual({
    tests: ['test/rules.js'],
    setUp: ['test/setup.js'],
  });
});

test('code that declares tests is run, whatever it is called', () => {
  const name = fc.stringMatching(/^([a-zA-Z_]{1,8}\/){0,2}[a-zA-Z_-]{1,8}\.[cm]?[jt]s$/);
  fc.assert(
    fc.property(name, (file) => {
      expect(run({ [file]: "it('a', () => {});", 'src/z.js': `require('./${file}');` })).toContain(
        file,
      );
    }),
  );
});
