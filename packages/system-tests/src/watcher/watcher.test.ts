import { appendFileSync, cpSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { familyOf, processes } from '@kata/scratch';
import { expect, test } from 'vitest';
import { Pair, tests } from '../testing/pair.ts';

const pair = new Pair();
const passing = (count: number) => ({
  'src/life.test.ts': tests(`test.each(Array.from({ length: ${count} }))('%#', () => {});`),
});

test('the watcher gives a right verdict after each kind of trouble, and on the next save', async () => {
  await pair.watch('--timeout', '4');
  const troubles = {
    "test('spins', () => { for (;;); });": /"spins" did not finish within 4 s/,
    "test('exits', () => process.exit(0));": /process\.exit/,
    "test('typo', () => {": /Syntax error/,
  };
  for (const [code, message] of Object.entries(troubles)) {
    expect(await pair.save({ 'src/life.test.ts': tests(code) })).toMatchObject({
      color: 'broken',
      problem: { message: expect.stringMatching(message) },
    });
    expect(await pair.save(passing(1))).toMatchObject({ color: 'green', passed: 1 });
  }

  expect(
    await pair.save({
      'src/deep/er/more.test.ts': tests("test('fails', () => expect(1).toBe(2));"),
    }),
  ).toMatchObject({ color: 'red' });
  rmSync(pair.path('src/deep'), { recursive: true });
  expect(await pair.hears('verdict')).toMatchObject({ color: 'green', passed: 1 });

  rmSync(pair.path(), { recursive: true });
  expect(await pair.hears('verdict')).toMatchObject({ color: 'broken' });
  expect(await pair.save(passing(2))).toMatchObject({ color: 'green', passed: 2 });

  pair.write({ 'src/life.test.ts.tmp': passing(3)['src/life.test.ts'] });
  renameSync(pair.path('src/life.test.ts.tmp'), pair.path('src/life.test.ts'));
  expect(await pair.hears('verdict')).toMatchObject({ color: 'green', passed: 3 });

  for (let count = 1; count <= 50; count++) {
    pair.write(passing(count));
    await sleep(20);
  }
  await pair.watcher.next(/"color":"green","passed":50,/);

  pair.write(
    Object.fromEntries(Array.from({ length: 501 }, (_, index) => [`many/${index}.txt`, ''])),
  );
  await pair.watcher.next(/"color":"broken".*more than 500 files/);
  rmSync(pair.path('many'), { recursive: true });
  await pair.watcher.next(/"color":"green","passed":50,/);
});

test('it follows data outside src/, and outlives a damaged file in .kata/', async () => {
  await pair.watch();
  const reads = tests("import data from '../data.json';", "test('a', () => expect(data).toBe(1));");
  expect(await pair.save({ 'data.json': '1', 'src/life.test.ts': reads })).toMatchObject({
    color: 'green',
  });
  expect(await pair.save({ 'data.json': '2' })).toMatchObject({ color: 'red' });

  const events = pair.kit.path(
    '.kata/rounds',
    readdirSync(pair.kit.path('.kata/rounds'))[0]!,
    'events.jsonl',
  );
  appendFileSync(events, 'garbage\n');
  await expect.poll(() => pair.watcher.stderr, { timeout: 60_000 }).toContain('is damaged');
  rmSync(events);
  expect(await pair.save({ 'data.json': '1' })).toMatchObject({ color: 'green' });
});

// The processes are listed with `ps`.
test.skipIf(process.platform === 'win32')(
  'a second watcher is refused, and a killed one leaves no process and no lock behind',
  async () => {
    await pair.watch('--timeout', '100');
    await pair.hears('types');
    expect(await pair.kit.run(['test', '--watch'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('already running'),
    });

    pair.write({
      'src/life.test.ts': tests(
        "import fs from 'node:fs';",
        "test('spins', () => { fs.writeFileSync('.spinning', ''); for (;;); });",
      ),
    });
    await expect
      .poll(() => '.spinning' in pair.files(pair.kit.path('.kata/copy-tests-1')), {
        timeout: 60_000,
      })
      .toBe(true);
    const family = familyOf(pair.watcher.child.pid).map(({ pid }) => pid);
    expect(family.length).toBeGreaterThan(2);
    await pair.watcher.stop('SIGKILL');
    await expect
      .poll(() => processes().filter(({ pid }) => family.includes(pid)), { timeout: 60_000 })
      .toEqual([]);

    pair.write(passing(1));
    expect(await pair.watch()).toMatchObject({ color: 'green' });
  },
);

test('when time is up nothing is deleted, and the key to reset asks first', async () => {
  await pair.run('kata:new free --minutes 0.02');
  expect(await pair.run('kata:clock')).toContain('starts at your first change');
  await pair.watch();
  await pair.save(passing(1));
  await pair.hears('time-up');
  expect(await pair.run('kata:clock')).toContain('Time was up');

  pair.press('rn\r');
  expect(await pair.hears('verdict')).toMatchObject({ color: 'green' });
  pair.press('ry');
  await pair.hears('reset');
  expect(await pair.hears('verdict')).toMatchObject({ color: 'red' });
});

test('the workbench can be replaced by a copy of itself', async () => {
  await pair.watch();
  cpSync(pair.path(), pair.kit.path('copy'), { recursive: true });
  rmSync(pair.path(), { recursive: true });
  renameSync(pair.kit.path('copy'), pair.path());
  pair.write(passing(2));
  await pair.watcher.next(/"color":"green","passed":2/);
});

test('code reads the same in any encoding that an editor or a shell saves it in', async () => {
  await pair.watch();
  const code = tests("test('café', () => expect('é').toBe('\\u00e9'));").replaceAll('\n', '\r\n');
  const saved = [
    Buffer.from(`\uFEFF${code}`, 'utf16le'),
    Buffer.from(`\uFEFF${code}`),
    Buffer.from(code, 'latin1'),
  ];
  for (const bytes of saved)
    expect(await pair.save({ 'src/life.test.ts': bytes })).toMatchObject({ color: 'green' });
});
