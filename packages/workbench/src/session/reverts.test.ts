import {
  chmodSync,
  readdirSync,
  readlinkSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newRound } from '../rounds/change-round.ts';
import { inRound } from '../store/rounds.ts';
import { readState } from '../store/state.ts';
import { code, green, tests } from '../testing/code.ts';
import { failingDisk } from '../testing/failing-disk.ts';
import { play } from '../testing/pair.ts';

const everything = { set: ['revert=everything'] };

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

test.each([
  [/history/, false, 'one = 1 newer'],
  [/events/, false, 'one = 1 newer'],
  [/history|events/, false, 'one = 1 newer'],
  [/history/, true, 'one = 2'],
  [/events/, true, 'one = 2'],
  [/history|events/, true, 'one = 2'],
])(
  'no revert passes a green that %s could not take (restart: %s)',
  async (paths, restarts, left) => {
    const pair = await play('tcr');
    await pair.save(green);
    const disk = failingDisk('full', 1, paths);
    expect((await pair.save(code('one = 1 newer'))).sort()).toEqual([
      expect.stringContaining('Free some disk'),
      'green',
    ]);
    disk.recover();

    pair.write(code('typo'));
    await (restarts ? pair.watch() : pair.wait(0.1));
    const heard = await pair.save(code('one = 2'), 3);
    expect(pair.files()).toMatchObject(code(left));
    expect(heard[1]).toMatch(left === 'one = 2' ? /^Nothing was reverted/ : /^revert/);

    await pair.save(code('one = 1 again'));
    await pair.save(code('one = 3'), 3);
    expect(pair.files()).toMatchObject(code('one = 1 again'));
  },
);

test.each([
  ['{"version":1,"fi', 'is damaged'],
  ['{"version":2}', 'was written by a newer'],
])('a history that reads %s is refused, and no file is touched', async (text, complaint) => {
  const pair = await play('tcr');
  const history = inRound(pair.workbench.store, readState(pair.workbench.store).open!, 'history');
  for (const name of readdirSync(history)) writeFileSync(join(history, name), text);
  expect(await pair.save(code('one = 2'), 3)).toEqual([
    'red',
    expect.stringContaining(`.json ${complaint}`),
  ]);
  expect(pair.files()).toMatchObject(code('one = 2'));
});

test.skipIf(process.platform === 'win32')(
  'a revert keeps a link, and restores the right to run a file',
  async () => {
    const pair = await play('tcr');
    const path = (file: string) => join(pair.workbench.folder, 'src', file);
    pair.write({ ...green, 'src/run.sh': 'run' });
    chmodSync(path('run.sh'), 0o755);
    symlinkSync('life.ts', path('alias.ts'));
    await pair.wait(0.1);
    symlinkSync('new.ts', path('later.ts'));
    await pair.save({ ...code('one = 2'), 'src/new.ts': 'new', 'src/run.sh': undefined }, 3);
    expect(readdirSync(path(''))).toEqual(['alias.ts', 'life.test.ts', 'life.ts', 'run.sh']);
    expect([readlinkSync(path('alias.ts')), statSync(path('run.sh')).mode & 0o100]).toEqual([
      'life.ts',
      0o100,
    ]);
  },
);

test('a revert that writes over an ignored file can be taken back', async () => {
  const pair = await play('tcr');
  await pair.save({ ...green, 'src/table.ts': 'old' });
  await pair.save({ ...code('one = 2'), '.gitignore': 'table.ts', 'src/table.ts': 'new' }, 3);
  await pair.press('u');
  expect(pair.files()).toMatchObject({ 'src/table.ts': 'new' });
});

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
