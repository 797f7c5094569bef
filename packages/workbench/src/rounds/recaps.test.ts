import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { code, green } from '../testing/code.ts';
import { play } from '../testing/pair.ts';
import { closeDay, resetRound } from './change-round.ts';
import { allRecaps } from './recaps.ts';

test.each([
  ['white space', code('\n\tone = 1 \r\n'), 0],
  ['comments', code('// Why\n# Why\n/**\n * Why\n */\n/* Why */\none = 1'), 0],
  ['comments beside code', code("one /* Why */ = 1 // It's so"), 0],
  ['a new empty file', { 'src/cell.ts': '' }, 0],
  ['white space and notes', { ...code('one = 1\n'), 'NOTES.md': 'Why' }, 0],
  ['code after a comment', code('/* Why */ two\none = 1'), 1],
  ['other words', code('const one = 1'), 1],
  ['code that moves', { ...code(''), 'src/cell.ts': 'one = 1' }, 1],
])('refactorings in a save of %s', async (_, files, refactorings) => {
  const pair = await play();
  await pair.save(green);
  await pair.save(files);
  expect(await allRecaps(pair.workbench)).toMatchObject([{ refactorings }]);
});

test('notes and names outlive the day, even notes made after the last reset', async () => {
  const pair = await play('free', { pair: 'Ada,Grace' });
  await pair.save({ ...green, 'NOTES.md': 'Small steps.\r\n' });
  await resetRound(pair.workbench);
  await pair.wait(1);
  writeFileSync(join(pair.workbench.folder, 'notes.md'), '\ufeffÜben.', 'utf16le');
  expect(await closeDay(pair.workbench)).toBeUndefined();
  expect(await allRecaps(pair.workbench)).toMatchObject([
    { notes: 'Small steps.', names: ['Ada', 'Grace'] },
    { notes: 'Üben.', timeline: [] },
  ]);
});

test('A and B are no names, after a reset either', async () => {
  const pair = await play();
  await resetRound(pair.workbench);
  await pair.wait(1);
  await pair.save(green);
  expect(await allRecaps(pair.workbench)).toMatchObject([{ names: undefined }]);
});
