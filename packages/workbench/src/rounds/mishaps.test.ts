import { readFolder } from '@kata/store';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { code, green } from '../testing/code.ts';
import { failingDisk } from '../testing/failing-disk.ts';
import { Pair, play } from '../testing/pair.ts';
import { closeDay, newRound, resetRound, undoReset } from './change-round.ts';
import { deletedRounds } from './deleted-rounds.ts';
import { findRound } from './find-round.ts';

type Mishap = 'kill' | 'full';

/** Does something on a disk that fails at the nth write, and tells whether it came that far. */
async function suffer(pair: Pair, mishap: Mishap, nth: number, act: () => Promise<unknown>) {
  const disk = failingDisk(mishap, nth);
  await act().catch((error: unknown) => expect(String(error)).toMatch(/ENOSPC|undo|deleted round/));
  disk.recover();
  // A lock's claim is a write too, and this process does not really die.
  if (mishap === 'kill') pair.die();
  return disk.hasFailed();
}

/** The workbench, and then each deleted round as an undo brings it back. */
async function everyRound(pair: Pair) {
  await findRound(pair.workbench);
  const found = [pair.files()];
  for (const { id } of deletedRounds(pair.workbench)) {
    await undoReset(
      pair.workbench,
      deletedRounds(pair.workbench).findIndex((each) => each.id === id) + 1,
    );
    found.push(pair.files());
  }
  return found;
}

const red = { ...code('one = 2'), 'src/a.ts': 'mine', 'src/deep/b.ts': 'mine too' };

describe.each(['kill', 'full'] as const)('a mishap (%s) at any write', (mishap) => {
  /** Plays one round for each write of `act`, and checks it after the mishap. */
  async function atEveryWrite(
    prepare: (pair: Pair) => Promise<unknown>,
    act: (pair: Pair) => Promise<unknown>,
    check: (pair: Pair, before: object) => unknown,
  ) {
    let nth = 0;
    for (let hasFailed = true; hasFailed;) {
      const pair = await play('tcr');
      await pair.save(green);
      await prepare(pair);
      const before = pair.files();
      hasFailed = await suffer(pair, mishap, ++nth, () => act(pair));
      await (pair.session ? pair.wait(1) : pair.watch());
      await check(pair, before);
    }
    expect(nth).toBeGreaterThan(5);
  }

  test('of a revert leaves all of the red code, or u brings all of it back', () =>
    atEveryWrite(
      (pair) => pair.save(red),
      (pair) => pair.wait(3),
      async (pair, before) => {
        if (pair.read('src/life.ts') === 'one = 1') {
          expect(pair.read('src/a.ts')).toBeUndefined();
          await pair.press('u');
        }
        expect(pair.files()).toEqual(before);
      },
    ));

  test('of u changes nothing or all, and the next u does the rest', () =>
    atEveryWrite(
      (pair) => pair.save(red, 3),
      (pair) => pair.press('u'),
      async (pair, before) => {
        if (pair.read('src/life.ts') === 'one = 1') {
          expect(pair.files()).toEqual(before);
          await pair.press('u');
        }
        expect(pair.files()).toEqual({ ...before, ...red });
      },
    ));

  test('of what tests wrote leaves no half of it, and the next run brings it', () => {
    const written = { 'master.txt': 'new', 'test/more.txt': 'new' };
    return atEveryWrite(
      async (pair) => {
        await pair.save({ 'master.txt': 'old' });
        pair.script.writes = () => written;
      },
      async (pair) => {
        await pair.press('\n');
        pair.script.writes = undefined;
      },
      async (pair, before) => {
        expect([before, { ...before, ...written }]).toContainEqual(pair.files());
        pair.script.writes = () => written;
        await pair.press('\n');
        expect(pair.files()).toEqual({ ...before, ...written });
      },
    );
  });

  test('of a reset leaves the work whole in the workbench or a deleted round', () =>
    atEveryWrite(
      (pair) => pair.save({ 'src/deep/b.ts': 'mine' }),
      (pair) => resetRound(pair.workbench),
      async (pair, before) => expect(await everyRound(pair)).toContainEqual(before),
    ));

  test('of an undo keeps both rounds whole', () =>
    atEveryWrite(
      async (pair) => {
        await resetRound(pair.workbench);
        pair.quit();
        pair.write({ ...code('newer'), 'src/a.ts': 'newer too' });
      },
      (pair) => undoReset(pair.workbench),
      async (pair, before) => {
        expect(await everyRound(pair)).toEqual(
          expect.arrayContaining([before, expect.objectContaining(green)]),
        );
      },
    ));
});

test('what is saved after a kill at any write of an undo is kept, and so is what it replaces', async () => {
  for (let [nth, hasFailed] = [1, true]; hasFailed; nth++) {
    const pair = new Pair();
    await newRound(pair.workbench, ['free']);
    pair.write(code('older'));
    await resetRound(pair.workbench);
    pair.write(code('newer'));
    hasFailed = await suffer(pair, 'kill', nth, () => undoReset(pair.workbench));

    const overwritten = pair.read('src/life.ts');
    pair.write({ ...code('late'), 'src/late.ts': 'late too' });
    const texts = (await everyRound(pair)).flatMap(Object.values);
    expect([...texts, overwritten]).toEqual(
      expect.arrayContaining(['older', 'newer', 'late', 'late too']),
    );
  }
});

test('a full disk is told of once, and verdicts and turns go on', async () => {
  const pair = await play('ping-pong');
  const disk = failingDisk('full', 1, /\.kata/);
  expect(await pair.save({ 'src/life.test.ts': 'test one' }, 2)).toEqual([
    expect.stringContaining('Free some disk space'),
    'red',
    'handover',
  ]);
  expect(await pair.save(green, 2)).toEqual(['green']);
  disk.recover();
  await pair.save(code('one = 1;'));
  await pair.watch();
  expect(pair.turn).toBe('B');
});

test('until the close, every text that had a verdict or that the kit deleted is still there', async () => {
  const pair = new Pair();
  const { workbench } = pair;
  const files = ['src/life.ts', 'src/a.ts', 'test/b.ts'];
  const saves = fc.record({
    file: fc.constantFrom(...files),
    word: fc.constantFrom('right', 'wrong'),
  });
  const acts = {
    wait: () => pair.wait(2.3),
    u: () => pair.press('u'),
    reset: () => resetRound(workbench),
    new: () => newRound(workbench, ['tcr'], { set: ['revert=everything'] }),
    keep: () => newRound(workbench, ['tcr', 'keep-code']),
    undo: () => undoReset(workbench),
    'undo 2': () => undoReset(workbench, 2),
  };
  const kills = fc.option(fc.integer({ min: 1, max: 30 }), { freq: 2 });
  const steps = fc.oneof(
    saves,
    fc.record({ act: fc.constantFrom('wait', ...Object.keys(acts)), killAt: kills }),
  );
  const texts = () =>
    files.flatMap((file) => pair.read(file)?.match(/^(right|wrong) \d+$/)?.[0] ?? []);

  await fc.assert(
    fc.asyncProperty(fc.array(steps, { minLength: 15, maxLength: 25 }), async (all) => {
      await newRound(workbench, ['tcr']);
      pair.write({ 'src/life.test.ts': 'test one', 'src/one.ts': 'one = 1' });
      await pair.watch();
      const owed = new Set<string>();
      for (const [index, step] of all.entries()) {
        if ('file' in step) pair.write({ [step.file]: `${step.word} ${index}` });
        else for (const text of texts()) owed.add(text);
        if ('act' in step && step.killAt) await suffer(pair, 'kill', step.killAt, acts[step.act]);
        else if ('act' in step)
          await acts[step.act]().catch((error: unknown) =>
            expect(String(error)).toMatch(/undo|deleted round/),
          );
        await (pair.session ? pair.wait(0.1) : pair.watch());
        // Each has had its verdict by now.
        for (const text of texts()) owed.add(text);
        expect(Object.values(readFolder(pair.root))).toEqual(expect.arrayContaining([...owed]));
      }
      await closeDay(workbench);
      await pair.wait(0.1);
      expect(Object.values(readFolder(pair.root)).filter((text) => owed.has(text))).toEqual([]);
    }),
    { numRuns: 15 },
  );
});
