import { expect, test } from 'vitest';
import { closeDay, newRound, resetRound, undoReset } from '../rounds/change-round.ts';
import { readState } from '../store/state.ts';
import { code, green, tests } from '../testing/code.ts';
import { play } from '../testing/pair.ts';

test('the watcher follows a reset, an undo, the end of the day and the next round', async () => {
  const pair = await play();
  await pair.save(green);
  await resetRound(pair.workbench);
  expect(await pair.wait(1)).toEqual(['reset', 'red']);
  await undoReset(pair.workbench);
  expect(await pair.wait(1)).toEqual(['undo', 'green']);
  await closeDay(pair.workbench);
  expect(await pair.wait(1)).toEqual(['closed']);
  expect(pair.session?.status).toMatchObject({ round: undefined, keys: [{ key: 'q' }] });
  await newRound(pair.workbench, ['free']);
  expect(await pair.wait(1)).toEqual(['reset', 'red']);
});

test('advice that is ready before its verdict comes after it, and only once', async () => {
  const pair = await play('no-loops');
  expect(await pair.save(green)).toEqual(['green', 'constraints']);
  pair.write(code('one = 2'));
  await pair.clock.advance(10);
  expect(await pair.save(code('one = 3'), 1)).toEqual(['red', 'constraints']);
  pair.quit();
  expect(await pair.test()).toEqual(['red', 'constraints']);
});

test('a run that a reset cuts short gives no verdict', async () => {
  const pair = await play();
  pair.write(green);
  await pair.clock.advance(10);
  await resetRound(pair.workbench);
  expect(await pair.wait(1)).toEqual(['reset', 'red']);
});

test('when time is up nothing is deleted, and the key to reset asks first', async () => {
  const pair = await play('tcr', { minutes: '0.05' });
  expect(await pair.wait(5)).toEqual([]);
  expect(await pair.save(green, 4)).toEqual(['green', 'time-up']);
  expect(await pair.save(code('one = 2'), 3)).toEqual(['red']);
  expect(await pair.press('pc')).toEqual([
    expect.stringContaining('nothing to pause'),
    expect.stringContaining('Time was up'),
  ]);

  await pair.press('r');
  expect(pair.session?.status.prompt?.text).toContain('(y/n)');
  expect(await pair.press('q')).toEqual([]);
  expect([...(await pair.press('ry')), ...(await pair.wait(0.1))]).toEqual(['reset', 'red']);
});

test.each([
  ['free', 'ocprq'],
  ['ping-pong tcr', 'utnocprq'],
  ['predict property-first', 'gflocprq'],
])('in %s the keys are %s, and no other does anything', async (templates, keys) => {
  const pair = await play(templates);
  expect(pair.session?.status.keys.map(({ key }) => key).join('')).toBe(keys);
  expect(await pair.press('gfleutx'.replace(new RegExp(`[${keys}]`, 'g'), ''))).toEqual([]);
  expect(await pair.press('oq')).toEqual(['show-output', 'quit']);
});

test('damaged events are named once, and verdicts go on', async () => {
  const pair = await play();
  const events = `.kata/rounds/${readState(pair.workbench.store).open}/events.jsonl`;
  pair.writeInKit({ [events]: 'garbage\n' });
  expect(await pair.wait(1)).toEqual([expect.stringContaining('events.jsonl is damaged')]);
  expect(await pair.save(green)).toContain('green');
  pair.writeInKit({ [events]: undefined });
  expect(await pair.save(code('one = 2'))).toEqual(['red']);
});

test('a single test moves the turn and keeps the green, but holds and reverts nothing', async () => {
  const pair = await play('ping-pong tcr');
  pair.quit();
  pair.write(tests('one'));
  expect(await pair.test()).toEqual(['red']);
  pair.write(code('one = 1'));
  expect(await pair.test()).toEqual(['green']);
  pair.write(code('one = 2'));
  expect(await pair.test()).toEqual(['red']);

  await pair.watch();
  await pair.save(code('one = 3'), 3);
  expect([pair.turn, pair.files()['src/life.ts']]).toEqual(['B', 'one = 1']);
});

test('a single test reveals a twist that is due, and says when time is up', async () => {
  const pair = await play('twist predict', { minutes: '1' });
  await pair.save(green);
  pair.quit();
  pair.clock.time += 40_000;
  expect(await pair.test()).toEqual(['twist', 'green']);
  pair.clock.time += 40_000;
  expect(await pair.test()).toEqual(['green', 'time-up']);
});

test('a single test beside a watcher leaves the record to it', async () => {
  const pair = await play('ping-pong');
  const release = await pair.workbench.store.locks.take('watcher', 0);
  pair.writeInKit({ 'katas/workbench/src/life.test.ts': 'test one' });
  expect([await pair.test(), pair.turn]).toEqual([['red'], 'A']);
  release?.();
});

test('a question about one round is not answered in the next', async () => {
  const pair = await play();
  await pair.press('r');
  await newRound(pair.workbench, ['free']);
  await pair.wait(0.2);
  await pair.save(green);
  await pair.press('y');
  expect(pair.files()).toMatchObject(green);
});
