import { expect, test } from 'vitest';
import { code, green, tests } from '../testing/code.ts';
import { play } from '../testing/pair.ts';

test('in ping-pong a failing test passes the keyboard, and t corrects it', async () => {
  const pair = await play('ping-pong');
  expect([await pair.press('nAda,Grace\n'), pair.turn]).toEqual([['turn'], 'Ada']);
  expect([await pair.save(tests('one'), 1), pair.turn]).toEqual([['red', 'handover'], 'Grace']);
  expect([await pair.save(code('one = 1')), pair.turn]).toEqual([['green'], 'Grace']);
  expect([await pair.save(code('one = 2')), pair.turn]).toEqual([['red'], 'Grace']);
  expect([await pair.press('t'), pair.turn]).toEqual([['turn'], 'Ada']);
});

test("the starter's own failing test moves no keyboard, whether it is renamed or kept", async () => {
  const pair = await play('ping-pong');
  expect(await pair.save(tests(`renamed: "not yet" is "written"`))).toEqual(['red']);
  expect(await pair.save(tests(`starter: 'not yet' is 'written'`, 'one'))).toEqual([
    'red',
    'handover',
  ]);
});

test('a slow Save All hands over at once, and its green takes that back', async () => {
  const pair = await play('ping-pong');
  expect(await pair.save(tests('one'), 0.3)).toEqual(['red', 'handover']);
  pair.script.runTime = 900;
  expect(await pair.save(code('one = 1'), 1)).toEqual(['green', 'turn']);
  await pair.watch();
  expect([pair.turn, pair.state?.handovers]).toEqual(['A', 0]);
  await pair.wait(1);
  expect(await pair.save(tests('one', 'two'), 1)).toEqual(['red', 'handover']);
});

test('a rotation goes through the names', async () => {
  const pair = await play('rotation', { pair: 'Ada,Grace,Edsger', step: '2s' });
  await pair.save(green);
  for (const name of ['Grace', 'Edsger', 'Ada']) {
    expect([await pair.wait(2), pair.turn]).toEqual([['rotate'], name]);
  }
});

test('baby steps go back to the last green, after a restart too, and not during a pause', async () => {
  const pair = await play('baby-steps', { step: '2s' });
  await pair.save(green);
  const before = pair.files();
  await pair.watch();
  await pair.press('p');
  expect(await pair.save({ ...code('one = 2'), 'test/more.ts': 'a' }, 5)).toEqual(['red']);
  await pair.press('p');
  expect(await pair.wait(2.2)).toEqual(['revert src/life.ts test/more.ts', 'green']);
  expect(pair.files()).toEqual(before);
});

test('baby steps time what is not saved yet: they ring, and start again', async () => {
  const pair = await play('baby-steps', { step: '2s' });
  await pair.save(green);
  expect([await pair.wait(1.8), await pair.wait(0.3)]).toEqual([[], ['ring']]);
  expect(await pair.wait(2)).toEqual(['ring']);
  await pair.wait(1);
  expect(await pair.save(code('one = 2'), 1.2)).toEqual(['red', 'revert src/life.ts', 'green']);
  expect(await pair.wait(2)).toEqual(['ring']);
  expect(await pair.press('u')).toEqual(['take-back src/life.ts', 'red']);
});

test('a step that runs out while the laptop sleeps starts again', async () => {
  const pair = await play('baby-steps', { step: '5s' });
  await pair.save(code('one = 2'));
  pair.clock.time += 60_000;
  expect(await pair.wait(4.9)).toEqual([]);
  expect(await pair.wait(0.3)).toContain('revert src/life.ts');
});

test('a revert that the laptop slept through is called off, but not one for a verdict after the sleep', async () => {
  const pair = await play('tcr');
  await pair.save(code('one = 2'));
  pair.clock.time += 60_000;
  expect(await pair.wait(3)).toEqual([]);

  pair.clock.time += 60_000;
  expect(await pair.save(code('one = 3'), 3)).toEqual(['red', 'revert src/life.ts', 'red']);
});

test('a red that the watcher finds when it starts is not reverted', async () => {
  const pair = await play('tcr');
  pair.quit();
  pair.write(code('one = 2'));
  expect([await pair.watch(), await pair.wait(3)]).toEqual([['red'], []]);
});

test('predict holds the verdict and the handover until they are called, through a restart', async () => {
  const pair = await play('predict ping-pong');
  expect(await pair.save(tests('one'), 1)).toEqual(['held']);
  expect(await pair.press('f')).toEqual(['red', 'handover']);
  await pair.save(code('one = 1'));
  expect(await pair.watch()).toEqual(['held']);
  expect(await pair.press('f')).toEqual(['green']);

  await pair.save(code('one = 2'));
  pair.session!.hasKeys = false;
  expect(await pair.wait(0.1)).toEqual(['red']);
});
