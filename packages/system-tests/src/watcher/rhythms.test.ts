import { mkdirSync, readdirSync, rmdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Pair, tests } from '../testing/pair.ts';

const pair = new Pair();
const wantsOne = {
  'src/life.test.ts': tests(
    "import { one } from './life';",
    "test('one', () => expect(one).toBe(1));",
  ),
};
const answer = (value: number) => ({ 'src/life.ts': `export const one = ${value};` });

test('TCR keeps green and the tests, reverts red code, and can take that back', async () => {
  await pair.run('kata:new tcr');
  await pair.watch();
  expect(await pair.save({ ...wantsOne, ...answer(1) })).toMatchObject({ color: 'green' });

  await pair.save({ 'src/life.ts': 'export const one = ;' });
  await sleep(2500);
  expect(pair.read('src/life.ts')).toBe('export const one = ;');

  const newTest = { 'src/more.test.ts': tests("test('more', () => {});") };
  await pair.save({ ...answer(2), ...newTest, 'src/new.ts': 'export {};', 'src/empty.ts': '' });
  const red = pair.files();
  expect(await pair.hears('revert')).toEqual({
    type: 'revert',
    files: ['src/life.ts', 'src/new.ts'],
  });
  expect(await pair.hears('verdict')).toMatchObject({ color: 'green', passed: 2 });
  expect(pair.files()).toEqual({ ...red, ...answer(1), 'src/new.ts': undefined });

  pair.press('u');
  expect(await pair.hears('verdict')).toMatchObject({ color: 'red' });
  await sleep(2500);
  expect(pair.files()).toEqual(red);
  expect(await pair.run('kata:recap')).toContain('Reverts: 1.');
});

test('TCR can revert everything, to the starter at first', async () => {
  await pair.run('kata:new tcr --set revert=everything');
  const starter = pair.files();
  await pair.watch();
  await pair.save({ ...wantsOne, ...answer(2) });
  expect(await pair.hears('revert')).toMatchObject({ files: ['src/life.test.ts', 'src/life.ts'] });
  expect(pair.files()).toEqual(starter);
});

test('a revert that cannot write says so, and the next one works', async () => {
  await pair.run('kata:new tcr');
  await pair.watch();
  const inTheWay = pair.kit.path(
    '.kata/rounds',
    readdirSync(pair.kit.path('.kata/rounds'))[0]!,
    'draft',
  );
  mkdirSync(inTheWay);

  await pair.save(answer(2));
  await expect
    .poll(() => pair.watcher.stderr, { timeout: 60_000 })
    .toContain('Nothing was reverted');
  expect(pair.read('src/life.ts')).toBe(answer(2)['src/life.ts']);

  rmdirSync(inTheWay);
  await pair.save(answer(3));
  expect(await pair.hears('revert')).toMatchObject({ files: ['src/life.ts'] });
});

test('a damaged or newer recap is refused', async () => {
  await pair.run('kata:new tcr');
  await pair.watch();
  await pair.save(wantsOne);
  await pair.run('kata:reset');
  const [recap] = readdirSync(pair.kit.path('.kata/recaps'));
  for (const [text, complaint] of [
    ['{"version":1,"fi', 'is damaged'],
    ['{"version":2}', 'was written by a newer'],
  ] as const) {
    pair.kit.write(`.kata/recaps/${recap}`, text);
    expect(await pair.kit.run(['kata:recap', '--all'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(complaint),
    });
  }
});

test('baby steps go back to the last green, after a restart too, and not during a pause', async () => {
  await pair.run('kata:new baby-steps --step 2s');
  await pair.watch();
  await pair.save({ ...wantsOne, ...answer(1) });
  const green = pair.files();
  await pair.watcher.stop();

  await pair.watch();
  pair.press('p');
  await pair.save({ ...answer(2), 'src/more.test.ts': tests("test('more', () => {});") });
  await sleep(2500);
  expect(pair.read('src/life.ts')).toBe('export const one = 2;');
  pair.press('p');
  expect(await pair.hears('revert')).toMatchObject({ files: ['src/life.ts', 'src/more.test.ts'] });
  expect(pair.files()).toEqual(green);
});

test('a mob rotates through its names', async () => {
  await pair.run('kata:new mob --pair Ada,Grace,Edsger --step 1s');
  expect(await pair.watch()).toMatchObject({ turn: 'Ada' });
  pair.write(wantsOne);
  for (const turn of ['Grace', 'Edsger', 'Ada'])
    expect(await pair.hears('rotate')).toMatchObject({ turn });
});

test('predict holds the verdict until it is called, through a restart', async () => {
  await pair.run('kata:new predict');
  await pair.watch();
  pair.write({ ...wantsOne, ...answer(1) });
  await pair.hears('held');
  expect((await pair.watcher.stop()).stdout).not.toContain('green');

  const verdict = pair.watch();
  await expect.poll(() => pair.watcher.stdout, { timeout: 60_000 }).toBe('{"type":"held"}\n');
  pair.press('f');
  expect(await verdict).toMatchObject({ color: 'green' });
});
