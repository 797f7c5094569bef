import { expect, test } from 'vitest';
import { newRound } from '../rounds/change-round.ts';
import { requireRound } from '../rounds/find-round.ts';
import { code, green, tests } from '../testing/code.ts';
import { Pair, play } from '../testing/pair.ts';
import { verify } from './inspect.ts';
import { openNextLaw } from './laws.ts';

test('the laws are advice once the adapter is edited, and leave the color alone', async () => {
  const pair = await play();
  expect(await pair.save(green)).toEqual(['green']);
  expect(await pair.save({ 'adapter.ts': 'first = 1' })).toEqual([
    'green',
    'first passed, second failed',
  ]);
});

test('in property-first the laws set the verdict, open one at a time, and make checkpoints', async () => {
  const pair = await play('property-first tcr');
  expect(await pair.press('l')).toEqual([expect.stringContaining('Make the open laws pass first')]);
  expect(await pair.save(code('first = 1'))).toEqual(['green']);
  expect(await pair.save(code('first = 2'), 3)).toEqual(['red', 'revert src/life.ts', 'green']);
  expect(await pair.press('l')).toEqual(['red']);
  expect(await pair.save(code('first = 1, second = 1'))).toEqual(['green']);
  expect(await pair.press('l')).toEqual([expect.stringContaining('Every law is open')]);
  expect(await pair.save(tests('own'))).toEqual(['red']);
});

test('a law that another terminal opens gets a verdict', async () => {
  const pair = await play('property-first');
  await pair.save(code('first = 1'));
  await openNextLaw(await requireRound(pair.workbench));
  expect(await pair.wait(1)).toEqual(['red']);
});

test('in property-first a law that runs out of time is broken, and reverts nothing', async () => {
  const pair = await play('property-first tcr');
  const failure = { sentence: 'Too slow.', pictures: [], timedOut: true } as const;
  pair.script.laws = { laws: [{ name: 'first', status: 'failed', failure }] };
  expect(await pair.save(code('first = 1'), 3)).toEqual([
    'broken: The law "first" ran out of time. Too slow.',
  ]);
});

test('in a bug hunt the keyboard changes hands on each new catch', async () => {
  const pair = await play('bug-hunt ping-pong');
  expect(await pair.save(tests('one'))).toEqual(['red']);
  expect(await pair.save(tests('one = 1'))).toEqual(['green', 'Try two.', 'handover']);
  expect(await pair.save(tests('one = 1;'))).toEqual(['green', 'Try two.']);
  expect(await pair.save(tests('one = 1', 'two = 1'))).toEqual([
    'green',
    'No survivor.',
    'handover',
  ]);
});

test('a twist comes at its time, changes the laws, and stays with code that is kept', async () => {
  const pair = await play('twist', { set: ['reveal=2s'] });
  await pair.save({ ...green, 'adapter.ts': 'first = 1' }, 1.9);
  expect(pair.files()['TWIST.md']).toBeUndefined();
  expect(await pair.wait(1)).toEqual(['twist', 'green', 'twisted failed']);
  expect(pair.files()['TWIST.md']).toBe('# HighLife\n');

  await newRound(pair.workbench, ['keep-code']);
  expect(await pair.wait(1)).toEqual(['reset', 'green', 'twisted failed']);
});

test('legacy code has its laws checked from the start, and after a swap', async () => {
  const pair = await play('legacy');
  expect(await pair.watch()).toEqual(['red', 'first passed, second passed']);
  expect(await pair.save(green)).toEqual(['green', 'first failed, second failed']);

  await newRound(pair.workbench, ['keep-code']);
  expect(await pair.wait(1)).toEqual(['reset', 'green', 'first failed, second failed']);
});

test('before the first green, baby steps go back to the legacy code', async () => {
  const pair = await play('legacy baby-steps', { step: '2s' });
  const starter = pair.files();
  expect(await pair.save(code('tidy'), 3)).toContain('revert src/life.ts');
  expect(pair.files()).toEqual(starter);
});

test('a kata that is only a README plays, and says so when asked about laws', async () => {
  const pair = await play('counterexample', { kata: 'bowling' });
  expect(Object.keys(pair.files())).toEqual([
    '.vscode/settings.json',
    'README.md',
    'lint.config.js',
    'src/bowling.test.ts',
  ]);
  const files = { 'src/bowling.test.ts': 'test one = 1', 'adapter.ts': 'first = 1' };
  expect(await pair.save(files)).toEqual(['green']);

  const refusal = 'The kata "bowling" has no laws';
  expect(await pair.press('e')).toEqual([expect.stringContaining(refusal)]);
  await expect(verify(await requireRound(pair.workbench))).rejects.toThrow(refusal);
});

test('a template that does not fit the kata changes nothing', async () => {
  const pair = await play();
  await pair.save(green);
  await expect(newRound(pair.workbench, ['legacy'], { kata: 'bowling' })).rejects.toThrow(
    'bowling',
  );
  expect(await pair.wait(1)).toEqual([]);
  expect(pair.files()).toMatchObject(green);
});

test("a kata's own starter tests are real ones, which the referees hear of and laws do not replace", async () => {
  const pair = new Pair();
  pair.writeInKit({ 'katas/life/starter/src/net.test.ts': `test net: 'not yet'` });
  await newRound(pair.workbench, ['ping-pong']);
  expect(await pair.watch()).toEqual(['red']);
  expect(pair.state?.rally?.failing).toEqual(['net']);

  await newRound(pair.workbench, ['property-first']);
  expect(Object.keys(pair.files()).filter((file) => file.includes('test'))).toEqual([
    'src/net.test.ts',
  ]);
});
