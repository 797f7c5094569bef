import { resolve } from 'node:path';
import { findViolations } from '@kata/constraints';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compilerOptions } from '../configs.ts';
import { ConstraintCheck } from './constraint-check.ts';
import { openLanguageService } from './language-service.ts';

/** Exists only in memory. */
const folder = resolve('/the café/workbench');
const programOf = openLanguageService(folder);
function watcher() {
  const constraints = new ConstraintCheck();
  return (asked) => constraints.check(programOf(asked), asked);
}

const question = (files, constraints = ['no-primitives']) => ({
  folder,
  files: new Map(Object.entries(files).filter(([, text]) => text !== undefined)),
  compilerOptions: { ...compilerOptions, types: [] },
  settings: { constraints },
});

const [bare, wrapped] = ['number', '{ value: number }'];
const cell = (type) => `export type Cell = ${type};`;
const global = (type) => `export {};\ndeclare global { type Size = ${type} }`;
const workbench = {
  'src/cell.ts': cell(wrapped),
  'src/index.ts': "export * from './cell';",
  'src/life.ts': "import type { Cell } from './index';\nexport function lives(cell: Cell) {}",
  'src/size.ts': '',
  'src/world.ts': 'export function grow(size: Size) {}',
};

test.each([
  ['an import of an import', [{ 'src/cell.ts': cell(bare) }], ['src/life.ts']],
  ['a global type', [{ 'src/size.ts': global(bare) }], ['src/world.ts']],
  [
    'a comment in JavaScript',
    [
      { 'src/old.js': "/** @param {import('./cell').Cell} cell */\nexport function dies(cell) {}" },
      { 'src/cell.ts': cell(bare) },
    ],
    ['src/life.ts', 'src/old.js'],
  ],
  ['a global type that is gone', [{ 'src/size.ts': global(bare) }, { 'src/size.ts': '' }], []],
  [
    'the import of a global type',
    [{ 'src/size.ts': global("import('./cell').Cell") }, { 'src/cell.ts': cell(bare) }],
    ['src/life.ts', 'src/world.ts'],
  ],
  [
    'a save that did not parse',
    [{ 'src/cell.ts': cell(bare), 'src/size.ts': ')(' }, { 'src/size.ts': '' }],
    ['src/life.ts'],
  ],
])('an edit reaches a file that is not edited, by way of %s', (_, edits, expected) => {
  const check = watcher();
  const files = { ...workbench };
  expect(check(question(files))).toEqual({ violations: [] });
  const reports = edits.map((edit) => check(question(Object.assign(files, edit))));
  expect(reports.at(-1).violations.map(({ file }) => file)).toEqual(expected);
});

test.each([
  "import { type Cell } from './cell.ts';",
  "import * as all from './cell';\ntype Cell = all.Cell;",
  "import all = require('./cell');\ntype Cell = all.Cell;",
  "type Cell = import('./cell').Cell;",
  'const { one } = await import(`./cell`);\ntype Cell = typeof one;',
])('an edit reaches a file by way of %s', (lines) => {
  const check = watcher();
  const files = (type) => ({
    'src/cell.ts': `${cell(type)}\nexport declare const one: Cell;`,
    'src/life.ts': `${lines}\nexport function lives(cell: Cell) {}`,
  });
  const inLife = (type) =>
    check(question(files(type))).violations.filter(({ file }) => file === 'src/life.ts');
  expect(inLife(wrapped)).toHaveLength(0);
  expect(inLife(bare)).toHaveLength(1);
});

test('after any saves, the report is that of a check of every file', () => {
  const texts = [
    ...Object.values(workbench),
    cell(bare),
    global(bare),
    global("import('./cell').Cell"),
    'export function count(cells: number) {\n  for (;;);\n}',
    ')(',
    undefined,
  ];
  const save = fc.record({
    file: fc.constantFrom(...Object.keys(workbench), 'src/other.js'),
    text: fc.constantFrom(...texts),
    isStricter: fc.nat(5).map((chance) => chance === 5),
  });
  fc.assert(
    fc.property(fc.array(save, { minLength: 4, maxLength: 6 }), (saves) => {
      const check = watcher();
      const files = { ...workbench };
      for (const { file, text, isStricter } of saves) {
        files[file] = text;
        const asked = question(files, isStricter ? ['no-primitives', 'no-loops'] : undefined);
        const plain = findViolations(programOf(asked), folder, asked.settings);
        expect(check(asked)).toEqual(plain);
      }
    }),
    { numRuns: 15 },
  );
});
