import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { code, green, tests } from '../testing/code.ts';
import { play, type Pair } from '../testing/pair.ts';
import { closeDay, resetRound } from './change-round.ts';
import { findReplay } from './replay.ts';

const story = async ({ workbench }: Pair) =>
  (await findReplay(workbench)).steps.map(({ cause, color, changes = [] }) =>
    [cause, color, ...changes.map(({ kind, after }) => `${kind}: ${after.text}`)].join(', '),
  );

test('a replay outlives the reset until the next save, and goes when the day is closed', async () => {
  const pair = await play('ping-pong');
  await expect(story(pair)).rejects.toThrow('nothing to replay');
  await pair.save({ ...tests('one'), 'NOTES.md': 'Edges?' });
  await pair.save(code('one = 1'));
  const { played } = await findReplay(pair.workbench);
  await resetRound(pair.workbench);
  await pair.wait(1);
  expect(await findReplay(pair.workbench)).toMatchObject({ played });
  expect(await story(pair)).toEqual([
    'save, red, test: test one',
    'save, green, production: one = 1',
  ]);
  expect((await findReplay(pair.workbench)).steps).toMatchObject([
    { turn: 'A', problem: { name: 'one', message: 'Not 1', line: 1 } },
    { turn: 'B', problem: undefined },
  ]);

  await pair.save(code('typo'));
  expect(await story(pair)).toEqual(['save, broken, production: typo']);
  const { folder } = await findReplay(pair.workbench);
  await closeDay(pair.workbench);
  expect(existsSync(folder)).toBe(false);
  await expect(story(pair)).rejects.toThrow('nothing to replay');
});

test('notes that are made after the reset hide no replay', async () => {
  const pair = await play();
  await pair.save(tests('one'));
  await resetRound(pair.workbench);
  await pair.wait(1);
  await pair.save({ 'NOTES.md': 'Smaller steps.' });
  await resetRound(pair.workbench);
  expect(await story(pair)).toEqual(['save, red, test: test one']);
});

test('a revert and taking it back are steps of their own', async () => {
  const pair = await play('tcr');
  await pair.save(green);
  await pair.save(code('wrong'), 3);
  await pair.press('u');
  expect((await story(pair)).slice(1)).toEqual([
    'save, red, production: wrong',
    'revert, green, production: one = 1',
    'take-back, red, production: wrong',
  ]);
});

test('what the tests wrote is in no step, and makes no refactoring', async () => {
  const pair = await play();
  pair.script.writes = () => ({ 'src/life.snap': 'recorded' });
  await pair.save(green, 1);
  await pair.save(code('one = 1\n'));
  expect((await story(pair)).at(-1)).toBe('save, green, production: one = 1\n');
  expect((await resetRound(pair.workbench)).recap?.refactorings).toBe(0);
});

test('a broken constraint belongs to the save that broke it, however soon the next comes', async () => {
  const pair = await play('no-loops');
  const loop = { constraint: 'no-loops', file: 'src/life.ts', line: 1, message: 'A loop.' };
  Object.assign(pair.toolchain, {
    async advise(files, _, onAdvice, isNeeded) {
      await new Promise((resolve) => pair.clock.setTimer(500, resolve));
      if (files.get(loop.file) === 'for' && isNeeded())
        onAdvice({ type: 'constraints', violations: [loop] });
    },
  });
  for (const text of ['for', 'map']) await pair.save(code(text));
  await pair.wait(1);
  const { steps } = await findReplay(pair.workbench);
  expect(steps.map(({ violations }) => violations)).toEqual([[loop], []]);
});

test('tests inside a production file are known by their lines', async () => {
  const pair = await play();
  Object.assign(pair.toolchain, { testsInside: (_, text) => text.match(/mod tests[^]*/) ?? [] });
  await pair.save(code('one = 1\nmod tests\nend\n'));
  const [step] = (await findReplay(pair.workbench)).steps;
  expect(step?.changes?.[0]?.after.testLines).toEqual(new Set([2, 3]));
});

test('a damaged history stops no reset, and the replay says that it lacks one', async () => {
  const pair = await play();
  for (const files of [green, code('one = 1, two')]) await pair.save(files);
  const history = join((await findReplay(pair.workbench)).folder, 'history');
  for (const file of readdirSync(history)) writeFileSync(join(history, file), '{');
  await resetRound(pair.workbench);
  await expect(story(pair)).rejects.toThrow('no history to replay');
});
