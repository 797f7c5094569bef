import { expect, test } from 'vitest';
import { code, green, tests } from '../testing/code.ts';
import { play } from '../testing/pair.ts';

const only = (name: string) => ({ filter: { name } });

test('a filtered run moves no keyboard', async () => {
  const pair = await play('ping-pong');
  await pair.watch(only('two'));
  expect(await pair.save(tests('one', 'two'))).toEqual(['red']);
  pair.quit();
  await pair.test(only('one'));
  expect(await pair.watch(only('one'))).toEqual(['red']);
  expect(pair.turn).toBe('A');
});

test.each(['tcr', 'baby-steps'])(
  'a filtered run keeps no green and reverts nothing: %s',
  async (rhythm) => {
    const pair = await play(rhythm);
    await pair.save(green);
    await pair.save({ ...tests('one', 'two'), ...code('two = 1') });
    await pair.watch(only('two'));
    expect(await pair.save(code('two = 1 again'), 130)).toEqual(['green']);
    expect(await pair.save(code('wrong'), 130)).toEqual(['red']);

    await pair.watch();
    await pair.save(code('wrong again'), 130);
    expect(pair.files()['src/life.ts']).toBe('one = 1');
  },
);

test('snapshots are accepted on s and at the start with -u, and never on a save', async () => {
  const pair = await play();
  let accepted = 0;
  pair.script.onAcceptingSnapshots = () => accepted++;
  await pair.watch({ acceptsSnapshots: true });
  await pair.save(green);
  expect(accepted).toBe(1);
  expect(await pair.press('s')).toEqual(['green']);
  expect(accepted).toBe(2);
});
