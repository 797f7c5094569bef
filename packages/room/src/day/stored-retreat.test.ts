import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addWalkIns, everyone } from '@kata/retreat';
import { expect, test } from 'vitest';
import { smallKit } from '../testing/small-kit.ts';

const onDisk = (root) => readFileSync(join(root, '.kata/retreat.json'), 'utf8');

test("files inside the kit move with the kit's folder, and others stay", async () => {
  const [here, there, elsewhere] = [smallKit(), smallKit(), smallKit()];
  const files = { roster: join(here.root, 'roster.csv'), plan: join(elsewhere.root, 'day.yaml') };
  await here.stored.change((retreat) => ({ ...retreat, files }));
  cpSync(join(here.root, '.kata'), join(there.root, '.kata'), { recursive: true });

  expect(there.stored.read().files).toEqual({ ...files, roster: join(there.root, 'roster.csv') });
});

test('a preset stays a preset, and a file of its name stays a file', async () => {
  const { root, stored } = smallKit();
  for (const plan of ['half-day', join(root, 'half-day')]) {
    await stored.change((retreat) => ({ ...retreat, files: { plan } }));
    expect(stored.read().files.plan).toBe(plan);
  }
});

test('changes at the same moment are all kept', async () => {
  const { stored } = smallKit();
  const names = ['Ada', 'Alan', 'Grace'];
  await Promise.all(names.map((name) => stored.change((day) => addWalkIns(day, name))));
  expect(
    everyone(stored.read())
      .map(({ name }) => name)
      .sort(),
  ).toEqual(names);
});

test('a new day replaces a damaged file, but never a newer one', async () => {
  const { root, stored, write } = smallKit();
  const startOver = () => stored.change((retreat) => retreat, { asNewDay: true });

  write('.kata/retreat.json', '{"version":1,"fil');
  expect(() => stored.read()).toThrow('start the day again with `pnpm kata:pairs --new-day`');
  await startOver();
  expect(stored.read().draws).toEqual({});

  write('.kata/retreat.json', '{"version":99}');
  await expect(startOver()).rejects.toThrow('a newer version');
  expect(onDisk(root)).toBe('{"version":99}');
});
