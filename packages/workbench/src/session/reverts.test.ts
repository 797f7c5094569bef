import { mkdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newRound } from '../rounds/change-round.ts';
import { EventLog } from '../store/event-log.ts';
import { readState } from '../store/state.ts';
import { code, green, tests } from '../testing/code.ts';
import { play, type Pair } from '../testing/pair.ts';

const everything = { set: ['revert=everything'] };
const stored = ({ workbench }: Pair, file: string) =>
  `.kata/rounds/${readState(workbench.store).open}/${file}`;

test('a revert takes the production code back, and u brings it back with no second revert', async () => {
  const pair = await play('tcr');
  await pair.save(green);
  const kept = {
    ...tests('one', 'two'),
    'test/helper.ts': 'a',
    'src/empty.ts': '',
    'data.json': 'a',
  };
  await pair.save({ ...code('one = 2'), 'src/new.ts': 'new', ...kept });
  const red = pair.files();

  expect(await pair.wait(1.8)).toEqual([]);
  expect(await pair.wait(5)).toEqual(['revert src/life.ts src/new.ts', 'red']);
  expect(pair.files()).toEqual({ ...red, ...code('one = 1'), 'src/new.ts': undefined });
  expect(await pair.press('u')).toEqual(['take-back src/life.ts src/new.ts', 'red']);
  expect([await pair.wait(5), pair.files()]).toEqual([[], red]);
});

test('a revert of everything goes to the starter at first, and leaves configs and notes', async () => {
  const pair = await play('tcr', everything);
  const starter = pair.files();
  const kept = {
    'lint.config.js': 'mine',
    'tsconfig.json': '{}',
    'src/ideas.md': 'a',
    'README.md': 'b',
  };
  await pair.save(
    { ...tests('one'), ...code('one = 2'), 'adapter.ts': 'a', 'data.json': 'a', ...kept },
    3,
  );
  expect(pair.files()).toEqual({ ...starter, ...kept });
});

test('a revert waits for the verdict on a newer save, and a broken one calls it off', async () => {
  const pair = await play('tcr');
  await pair.save(code('one = 2'), 1.9);
  pair.script.runTime = 1000;
  expect(await pair.save(code('typo'), 5)).toEqual(['broken: Syntax error']);
});

test('a revert never overwrites a save that the watcher has not heard of', async () => {
  const pair = await play('tcr');
  await pair.save(tests('one'), 2);
  pair.writeInKit({ 'katas/workbench/src/life.ts': 'one = 1' });
  expect(await pair.wait(3)).toEqual(['green']);
});

test('u brings back what every revert took since the last saved green, and u again undoes that', async () => {
  const pair = await play('tcr');
  await pair.save(green);
  await pair.save({ ...code('one = 2'), 'src/grid.ts': 'grid' }, 3);
  await pair.save(code('one = 3'), 3);
  await pair.watch();
  const before = pair.files();

  await pair.press('u');
  expect(pair.files()).toEqual({ ...before, ...code('one = 3'), 'src/grid.ts': 'grid' });
  await pair.press('u');
  expect(pair.files()).toEqual(before);

  await pair.save(code('one = 1;'));
  await pair.save(code('one = 4'), 3);
  expect(await pair.press('u')).toEqual(['take-back src/life.ts', 'red']);
});

test.each(['production', 'everything'])(
  'a revert of %s leaves the snapshots of a green run',
  async (scope) => {
    const pair = await play('tcr', { set: [`revert=${scope}`] });
    for (const snapshots of [
      { 'src/life.snap': 'a', 'src/shown.txt': 'a' },
      { 'src/life.snap': 'a b' },
    ]) {
      pair.script.duringTests = () => pair.write(snapshots);
      pair.write({ ...green, 'src/more.ts': JSON.stringify(snapshots) });
      await pair.clock.advance(25);
      pair.script.duringTests = undefined;
      expect(await pair.save(code('one = 2'), 3)).toEqual([
        'green',
        'red',
        'revert src/life.ts',
        'green',
      ]);
      expect(pair.files()).toMatchObject(snapshots);
    }
  },
);

/** Returns the way to free the disk again. */
function fillDisk({ workbench }: Pair, refuses: string) {
  const refuse = () => {
    throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC', syscall: 'write' });
  };
  if (refuses.includes('checkpoint')) vi.spyOn(workbench.store, 'write').mockImplementation(refuse);
  if (refuses.includes('event')) vi.spyOn(EventLog.prototype, 'append').mockImplementation(refuse);
  onTestFinished(() => void vi.restoreAllMocks());
  return () => vi.restoreAllMocks();
}

test.each([
  ['checkpoint', false, 'one = 1 newer'],
  ['event', false, 'one = 1 newer'],
  ['checkpoint and event', false, 'one = 1 newer'],
  ['checkpoint', true, 'one = 2'],
  ['event', true, 'one = 1 newer'],
  ['checkpoint and event', true, 'one = 2'],
])(
  'no revert passes a green whose %s was not stored (restart: %s)',
  async (refuses, restarts, left) => {
    const pair = await play('tcr');
    await pair.save(green);
    const free = fillDisk(pair, refuses);
    expect((await pair.save(code('one = 1 newer'))).sort()).toEqual([
      expect.stringContaining('Free some disk'),
      'green',
    ]);
    free();

    pair.write(code('typo'));
    await (restarts ? pair.watch() : pair.wait(0.1));
    const heard = await pair.save(code('one = 2'), 3);
    expect(pair.files()).toMatchObject(code(left));
    expect(heard[1]).toMatch(left === 'one = 2' ? /^Nothing was reverted/ : /^revert/);
  },
);

test('nor one whose checkpoint a kill kept from being written', async () => {
  const pair = await play('tcr');
  await pair.save(green);
  const write = vi.spyOn(pair.workbench.store, 'write').mockReturnValue();
  await pair.save(code('one = 1 newer'));
  write.mockRestore();
  pair.write(code('typo'));
  await pair.watch();
  expect(await pair.save(code('one = 2'), 5)).toEqual([
    'red',
    expect.stringContaining('Nothing was reverted'),
  ]);
});

test('a revert that cannot write says so, and the next one works', async () => {
  const pair = await play('tcr');
  const inTheWay = join(pair.workbench.folder, 'src/life.ts.tmp');
  mkdirSync(inTheWay);
  expect(await pair.save(code('one = 2'), 3)).toEqual([
    'red',
    expect.stringContaining('The revert failed'),
  ]);
  expect(pair.files()).toMatchObject(code('one = 2'));
  rmdirSync(inTheWay);
  expect(await pair.save(code('one = 3'), 3)).toContain('revert src/life.ts');
});

test('a take-back that cannot write one file changes none, and works when tried again', async () => {
  const pair = await play('tcr');
  const green = pair.files();
  const work = { 'src/a.ts': 'mine', ...code('one = 2') };
  await pair.save(work, 3);
  const inTheWay = join(pair.workbench.folder, 'src/life.ts.tmp');
  mkdirSync(inTheWay);
  expect(await pair.press('u')).toEqual([expect.stringContaining('The take-back failed')]);
  expect(pair.files()).toEqual(green);
  rmdirSync(inTheWay);
  await pair.press('u');
  expect(pair.files()).toMatchObject(work);
});

test.each([
  ['{"version":1,"fi', 'is damaged'],
  ['{"version":2}', 'was written by a newer'],
])(
  'a checkpoint or take-back that reads %s is refused, and no file is touched',
  async (text, complaint) => {
    const pair = await play('tcr');
    pair.writeInKit({
      [stored(pair, 'checkpoint.json')]: text,
      [stored(pair, 'reverted.json')]: text,
    });
    expect(await pair.save(code('one = 2'), 3)).toEqual([
      'red',
      expect.stringContaining(`checkpoint.json ${complaint}`),
    ]);
    expect(await pair.press('u')).toEqual([expect.stringContaining(`reverted.json ${complaint}`)]);
    expect(pair.files()).toMatchObject(code('one = 2'));
  },
);

type Work = Record<string, string | undefined>;
const names = ['src/a.ts', 'src/b.ts', 'test/c.ts'];

/** All that the pair is promised about their files under TCR. */
class Model {
  work: Work = {};
  green: Work = {};
  taken: Work = {};
  next: Work = {};

  constructor(private readonly scope: string[]) {}

  /** A file that says "wrong" makes the tests fail. */
  get isGreen() {
    return !Object.values(this.work).some((text) => text?.startsWith('wrong'));
  }

  save(files: Work) {
    const isChange = Object.keys(this.swapIn(files)).length > 0;
    if (isChange && this.isGreen) this.taken = {};
    if (isChange && !this.isGreen) this.revert();
  }

  revert() {
    const lost = this.swapIn(
      Object.fromEntries(this.scope.map((file) => [file, this.green[file]])),
    );
    if (Object.keys(lost).length > 0) this.next = this.taken = { ...this.taken, ...lost };
  }

  takeBack() {
    const lost = this.swapIn(this.next);
    if (Object.keys(lost).length > 0) this.next = lost;
  }

  swapIn(files: Work): Work {
    const changed = Object.keys(files).filter((file) => files[file] !== this.work[file]);
    const lost = Object.fromEntries(changed.map((file) => [file, this.work[file]]));
    this.work = { ...this.work, ...files };
    if (this.isGreen) this.green = this.work;
    return lost;
  }
}

test('no sequence of saves, reverts, restarts and u loses work', async () => {
  const texts = fc.constantFrom('right 1', 'right 2', 'wrong 1', 'wrong 2', undefined);
  const saves = fc.dictionary(fc.constantFrom(...names), texts, { minKeys: 1 });
  const steps = fc.array(fc.oneof(saves, saves, fc.constantFrom('u', 'u', 'restart')), {
    minLength: 15,
    maxLength: 25,
  });
  const pair = await play();
  await fc.assert(
    fc.asyncProperty(fc.boolean(), steps, async (revertsAll, all) => {
      await newRound(pair.workbench, ['tcr'], revertsAll ? everything : {});
      pair.write(green);
      await pair.watch();
      const model = new Model(revertsAll ? names : names.slice(0, 2));
      for (const step of all) {
        if (step === 'restart') await pair.watch();
        else if (step === 'u') await pair.press('u').then(() => model.takeBack());
        else await pair.save(step, 2.3).then(() => model.save(step));
        const files = pair.files();
        expect(names.map((file) => files[file])).toEqual(names.map((file) => model.work[file]));
      }
    }),
    { numRuns: 20 },
  );
});

test('a file that has become a folder is reverted, and brought back', async () => {
  const pair = await play('tcr');
  await pair.save({ ...green, 'src/rules': 'a' });
  const before = pair.files();
  await pair.save({ 'src/rules': undefined, 'src/rules/deep/index.ts': 'wrong' });
  const red = pair.files();
  await pair.wait(3);
  expect(pair.files()).toEqual(before);
  await pair.press('u');
  expect(pair.files()).toEqual(red);
});
