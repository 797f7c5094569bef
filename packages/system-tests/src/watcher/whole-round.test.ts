import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Pair, tests } from '../testing/pair.ts';
import { life, lifeAdapter, lives } from '../testing/solutions.ts';

const pair = new Pair();

/** A green that came sooner after a handover would count as the rest of a Save All. */
const changeSeats = () => sleep(600);

test('a pair plays ping-pong to a working Life, passes the laws, resets, and plays on with pegs', async () => {
  expect(await pair.watch()).toMatchObject({ color: 'red', passed: 0, failed: 1, turn: 'A' });
  expect(pair.watcher.stderr).toContain('No round was open, so this is ping-pong on life');
  const starter = pair.files();
  pair.press('nAda, Grace\n');
  expect(await pair.hears('turn')).toMatchObject({ turn: 'Ada' });

  const dies = [
    "import { lives, next } from './life';",
    "test('a lonely cell dies', () => expect(lives(true, 1)).toBe(false));",
  ];
  const isBorn = "test('three give birth', () => expect(lives(false, 3)).toBe(true));";
  const turns =
    "test('a blinker turns', () => expect(next([[0, 1], [1, 1], [2, 1]]).sort()).toEqual([[1, 0], [1, 1], [1, 2]]));";
  const rally = [
    [{ 'src/life.test.ts': tests(...dies) }, 'red', 'Grace'],
    [{ 'src/life.ts': 'export const lives = () => false;' }, 'green', 'Grace'],
    [{ 'src/life.test.ts': tests(...dies, isBorn) }, 'red', 'Ada'],
    [{ 'src/life.ts': 'export const lives = (' }, 'broken', 'Ada'],
    [{ 'src/life.ts': lives, 'src/life.test.ts': tests(...dies, isBorn, turns) }, 'red', 'Grace'],
    [{ 'src/life.ts': life }, 'green', 'Grace'],
    [{ 'src/life.ts': life.replace('=== 3', '=== 4') }, 'red', 'Grace'],
  ] as const;
  for (const [files, color, turn] of rally) {
    expect(await pair.save(files)).toMatchObject({ color, turn });
    await changeSeats();
  }

  await pair.save({ 'adapter.ts': lifeAdapter });
  expect(JSON.stringify(await pair.hears('laws'))).toContain('"failed"');
  const verified = await pair.kit.run(['kata:verify']);
  expect(verified.code).toBe(1);
  expect(verified.stdout).toMatch(/given +expected +actual/i);

  await pair.save({ 'src/life.ts': life });
  expect(JSON.stringify(await pair.hears('laws'))).not.toMatch(/"failed"|"skipped"/);
  expect(await pair.run('kata:verify')).toContain('passed');

  expect(await pair.run('kata:reset')).toMatch(
    /Handovers: 3\.[^]*a lonely cell dies\n.*three give birth\n.*a blinker turns\n[^]*\?/,
  );
  await pair.hears('reset');
  expect(await pair.hears('verdict')).toMatchObject({ color: 'red', passed: 0, turn: 'Ada' });
  expect(pair.files()).toEqual(starter);

  await pair.run('kata:new ping-pong --kata pegs');
  await pair.hears('reset');
  expect(await pair.hears('verdict')).toMatchObject({ color: 'red', turn: 'A' });
  const holes = tests(
    "import { holes } from './board';",
    "test('has 15 holes', () => expect(holes).toBe(15));",
  );
  expect(await pair.save({ 'src/pegs.test.ts': holes })).toMatchObject({ color: 'red', turn: 'B' });
  await changeSeats();
  expect(await pair.save({ 'src/board.js': 'export const holes = 15;' })).toMatchObject({
    color: 'green',
    turn: 'B',
  });

  await pair.run('kata:close --yes');
  await pair.hears('closed');
  expect(pair.files()).toEqual({});
  expect((await pair.run('kata:recap --all')).match(/Recap: .* on \w+/g)).toEqual([
    'Recap: ping-pong on life',
    'Recap: ping-pong on pegs',
  ]);
});

test("the starter's own failing test is ignored, whether it is renamed, kept or rewritten", async () => {
  await pair.watch();
  const starter = pair.read('src/life.test.ts');
  const saves = [
    [starter.replace(/test\('.*'/, "test('renamed'"), 'A'],
    [`${starter}test('passes', () => {});`, 'A'],
    [`${starter}test('fails', () => expect(1).toBe(2));`, 'B'],
    [`${starter}test('fails', () => expect(2).toBe(2));`, 'B'],
    [starter.replace(/expect\(.*/, 'expect(1).toBe(2);'), 'A'],
  ] as const;
  for (const [text, turn] of saves)
    expect(await pair.save({ 'src/life.test.ts': text })).toMatchObject({ color: 'red', turn });
  pair.press('t');
  expect(await pair.hears('turn')).toMatchObject({ turn: 'B' });
});

test('ping-pong also works one `test` at a time, with advice that leaves the color alone', async () => {
  await pair.run('kata:new ping-pong no-loops');
  pair.write({
    'src/life.test.ts': tests(
      "import { sum } from './life';",
      "test('sums', () => expect(sum).toBe(1));",
    ),
  });
  expect(await pair.kit.run(['test'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /^Testing the workbench: ping-pong \+ no-loops on life\.\n\nRED 1 failed\nB has the keyboard: make the test pass/,
    ),
  });

  pair.write({ 'src/life.ts': 'export let sum: string = 0;\nfor (const one of [1]) sum += one;' });
  expect(await pair.run('test')).toMatch(
    /GREEN[^]*src\/life\.ts:2 .*\(no-loops\)[^]*Types:\n +src\/life\.ts:1 /,
  );
  const linted = await pair.kit.run(['kata:lint', '--json']);
  expect(linted.code).toBe(1);
  expect(JSON.parse(linted.stdout)).toMatchObject({
    type: 'constraints',
    violations: [{ file: 'src/life.ts', line: 2, constraint: 'no-loops' }],
  });
});
