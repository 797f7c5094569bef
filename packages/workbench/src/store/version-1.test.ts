// The files in testing/version-1 are what real rounds with earlier releases left on the disk.
import { readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { timeLeft } from '@kata/round';
import { expect, test } from 'vitest';
import { resetRound, undoReset } from '../rounds/change-round.ts';
import { requireRound } from '../rounds/find-round.ts';
import { code, tests } from '../testing/code.ts';
import { Pair } from '../testing/pair.ts';
import { recapOf } from '../rounds/recaps.ts';
import { findReplay } from '../rounds/replay.ts';
import { readRecaps } from './recaps.ts';
import { inRound } from './rounds.ts';

function thaw(name: string, now: number) {
  const url = new URL(`../testing/version-1/${name}.json`, import.meta.url);
  const stored: Record<string, string> = JSON.parse(readFileSync(url, 'utf8'));
  const pair = new Pair();
  pair.writeInKit(stored);
  pair.clock.time = now;
  const folder = (pattern: RegExp) =>
    Object.fromEntries(
      Object.entries(stored).flatMap(([path, text]) =>
        pattern.test(path) ? [[path.replace(pattern, ''), text]] : [],
      ),
    );
  return { pair, folder };
}

const firstChange = 1798274171186;

test('a round of ping-pong and TCR opens with its turn, clock and recaps', async () => {
  const { pair } = thaw('tcr', firstChange + 60_000);
  const open = await requireRound(pair.workbench);
  expect(timeLeft(open.state.clock)).toBe(44 * 60_000);
  expect(recapOf(open)).toMatchObject({ handovers: 1, reverts: 1, tests: ['one'] });
  await expect(findReplay(pair.workbench)).rejects.toThrow('no history to replay');
  expect(readRecaps(pair.workbench.store)).toMatchObject([{ kata: 'pegs', templates: ['free'] }]);
  expect(open.fingerprint(open.takeSnapshot())).toEqual(open.state.fingerprint);

  expect([await pair.watch(), pair.turn]).toEqual([['green'], 'Grace']);
  expect([await pair.save(tests('one', 'two')), pair.turn]).toEqual([['red', 'handover'], 'Ada']);
});

test('its checkpoint and its last revert still count', async () => {
  const { pair } = thaw('tcr', firstChange + 60_000);
  pair.write(code('typo'));
  await pair.watch();
  await pair.save(code('one = 3'), 3);
  expect(pair.files()).toMatchObject(code('export const one = 1;\n'));
  await pair.press('u');
  expect(pair.files()).toMatchObject({
    ...code('one = 3'),
    'src/grid.ts': 'export const grid = [];\n',
  });
});

test('its undo comes back whole, and it can be reset and brought back itself', async () => {
  const { pair, folder } = thaw('tcr', firstChange + 60_000);
  await undoReset(pair.workbench);
  expect(pair.files()).toEqual(folder(/^.*\/files\//));
  await undoReset(pair.workbench);

  expect((await resetRound(pair.workbench)).round.state.names).toEqual(['Ada', 'Grace']);
  expect(pair.files()).toMatchObject(code(''));
  await undoReset(pair.workbench);
  expect(pair.files()).toEqual(folder(/^katas\/workbench\//));
});

test('a twist stays revealed, and files whose kind has changed since are no change', async () => {
  const { pair } = thaw('twist', 1798274190000);
  const events = () =>
    readFileSync(inRound(pair.workbench.store, 'my460knhutah', 'events.jsonl'), 'utf8');
  expect(await pair.watch()).toEqual(['green']);
  const [before, verdict] = events()
    .match(/"fingerprint":\{.*?\}/g)!
    .slice(-2);
  expect(verdict).toBe(before);
  expect(await pair.save({ 'adapter.ts': 'twisted = 1' })).toEqual(['green', 'twisted passed']);
});

test('a reset that was cut short is finished, and its work is the undo', async () => {
  const { pair, folder } = thaw('cut-short', 1798274200000);
  await requireRound(pair.workbench);
  expect(pair.files()).toEqual(folder(/^.*my460zfy32m7\/files\//));
  await undoReset(pair.workbench);
  expect(pair.files()).toEqual(folder(/^.*my460yy3uqxz\/files\//));
});

test('a round of TCR from the release with other languages keeps its last green, its u and its undo', async () => {
  const { pair, folder } = thaw('tcr-with-languages', 1798600020000);
  const red = { ...code('export const one = 2;\n'), 'src/grid.ts': 'export const grid = [];\n' };
  pair.write(code('typo'));
  await pair.watch();
  await pair.press('u');
  expect(pair.files()).toMatchObject(red);

  await pair.save(code('one = 3'), 3);
  expect(pair.files()).toEqual(folder(/^katas\/workbench\//));
  await undoReset(pair.workbench);
  expect(pair.files()).toEqual(folder(/^.*\/files\//));
});

test('a revert to a green of an earlier release leaves the files that it did not read', async () => {
  const { pair } = thaw('tcr-with-languages', 1798600020000);
  pair.write({ ...code('typo'), 'src/env/grid.ts': 'unread' });
  utimesSync(join(pair.workbench.folder, 'src/env/grid.ts'), 1798600000, 1798600000);
  await pair.watch();
  expect(await pair.save(code('one = 3'), 3)).toContain('revert src/life.ts');
});
