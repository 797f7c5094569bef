import { expect, test } from 'vitest';
import { Pair, play } from '../testing/pair.ts';
import { newRound } from '../rounds/change-round.ts';

test('coverage comes when it is asked for, after the verdict, and moves no turn', async () => {
  const pair = await play('ping-pong');
  await pair.save({ 'src/life.test.ts': 'test one' });
  const { turn } = pair;
  expect(await pair.press('v')).toEqual(['red', 'coverage']);
  expect(pair.turn).toBe(turn);
  expect(await pair.save({ 'src/life.ts': 'one = 1' })).not.toContain('coverage');
});

test('a watcher that was started with it shows it on every save', async () => {
  const pair = await play();
  expect(await pair.watch({ showsCoverage: true })).toEqual(['red', 'coverage']);
  expect(await pair.save({ 'src/life.ts': 'one = 1' })).toEqual(['red', 'coverage']);
});

test('it gives away no verdict that the pair has yet to call', async () => {
  const pair = await play('predict');
  await pair.watch({ showsCoverage: true });
  expect(await pair.save({ 'src/life.test.ts': 'test one' })).toEqual(['held']);
  expect(await pair.press('f')).toEqual(['red', 'coverage']);
});

test('a language that cannot find it names its own tool', async () => {
  const pair = new Pair();
  const { begin } = pair.toolchain;
  pair.toolchain = {
    ...pair.toolchain,
    coverage: 'Run `cover`.',
    begin: (request) => ({ ...begin(request), findUncovered: undefined }),
  };
  await newRound(pair.workbench, ['free']);
  expect(await pair.test({ showsCoverage: true })).toEqual([
    'red',
    expect.stringContaining('Run `cover`.'),
  ]);
});
