import {
  appendFileSync,
  chmodSync,
  closeSync,
  fstatSync,
  openSync,
  existsSync,
  readdirSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  truncateSync,
} from 'node:fs';
import { formatTime, minute } from '@kata/round';
import { expect, test } from 'vitest';
import { Pair } from '../testing/pair.ts';

const pair = new Pair();
const { kit } = pair;
const work = {
  'src/life.ts': 'mine',
  'src/a/b/c.ts': 'nested',
  '.hidden': 'hidden',
  'src/node_modules/x/y.bin': new Uint8Array([0, 255, 128]),
};
const inMinutes = (count: number) => formatTime(Date.now() + count * minute);
const storedFiles = () => Object.keys(pair.files(kit.path('.kata'))).map((file) => `.kata/${file}`);

test('a reset empties the whole workbench and follows no link, and the undo brings it all back', async () => {
  await pair.run('kata:new');
  const starter = pair.files();
  kit.write('outside/keep.txt', 'keep');
  pair.write(work);
  chmodSync(pair.path('src/life.ts'), 0o444);
  symlinkSync(kit.path('outside'), pair.path('link'), 'junction');
  const worked = pair.files();

  await pair.run('kata:reset');
  expect([pair.files(), kit.read('outside/keep.txt')]).toEqual([starter, 'keep']);

  pair.write({ 'src/.DS_Store': '' });
  await pair.run('kata:reset');
  await pair.run('kata:new free --kata pegs');
  expect(await pair.run('kata:reset --undo')).toContain('ping-pong on life');
  expect([pair.files(), readlinkSync(pair.path('link'))]).toEqual([worked, kit.path('outside')]);
  expect((await kit.run(['kata:reset', '--undo'])).stderr).toContain('nothing to undo');
});

test('an undo swaps with newer work, and each round keeps its clock', async () => {
  const until = inMinutes(30);
  await pair.run(`kata:new --until ${until}`);
  pair.write({ 'src/life.ts': 'first' });
  await pair.run('kata:new --minutes 7');
  pair.write({ 'src/life.ts': 'second' });

  expect([await pair.run('kata:reset --undo'), pair.read('src/life.ts')]).toEqual([
    expect.stringContaining(until),
    'first',
  ]);
  expect([await pair.run('kata:reset --undo'), pair.read('src/life.ts')]).toEqual([
    expect.stringContaining('7m'),
    'second',
  ]);
});

test('an undo reaches each deleted round by its number, and lists the others', async () => {
  for (const template of ['free', 'tcr', 'mob']) {
    await pair.run(`kata:new ${template}`);
    pair.write({ 'src/life.ts': template });
  }
  expect(await pair.run('kata:reset --undo 2')).toMatch(
    /^Brought back free on life.*\n.*--undo N.*\n {2}1 {2}mob on life, opened at \d\d:\d\d.*\n {2}2 {2}tcr on life.*\n$/,
  );
  expect(pair.read('src/life.ts')).toBe('free');
  for (const number of ['0', '3', 'last'])
    expect(await kit.run(['kata:reset', '--undo', number])).toMatchObject({ code: 2 });
  expect(pair.read('src/life.ts')).toBe('free');
});

test('a reset keeps a deadline until it has passed, and draws a fresh seed', async () => {
  const round = () => storedFiles().find((file) => file.endsWith('round.json'))!;
  const until = inMinutes(30);
  await pair.run('kata:new --minutes 7');
  const { seed } = JSON.parse(kit.read(round()));
  await pair.run(`kata:clock --until ${until}`);
  expect(await pair.run('kata:reset')).toContain(`until ${until}`);
  expect(JSON.parse(kit.read(round())).seed).not.toBe(seed);

  const passed = { version: 1, type: 'until', at: Date.now(), deadline: Date.now() - 1 };
  appendFileSync(
    kit.path(round().replace('round.json', 'events.jsonl')),
    `${JSON.stringify(passed)}\n`,
  );
  expect(await pair.run('kata:reset')).toContain('first change, with 7m');
});

test('code-swap keeps the code and the kata, and restarts the clock', async () => {
  await pair.run(`kata:new free --kata pegs --until ${inMinutes(30)}`);
  pair.write({ 'src/pegs.ts': 'theirs' });
  expect(await pair.run('kata:new code-swap')).toMatch(/code-swap on pegs\. The clock starts/);
  expect([pair.read('src/pegs.ts'), pair.read('README.md')]).toEqual([
    'theirs',
    expect.stringMatching(/# Code swap/i),
  ]);
});

test('a terminal that stands in src/ still has its folder after a reset', async () => {
  await pair.run('kata:new');
  pair.write(work);
  const folder = openSync(pair.path('src'), 'r');
  await pair.run('kata:reset');
  expect(fstatSync(folder).nlink).toBeGreaterThan(0);
  closeSync(folder);
});

test('closing the day is final', async () => {
  await pair.run('kata:new');
  pair.write(work);
  await pair.run('kata:reset');
  pair.write(work);
  await pair.run('kata:close --yes');
  expect([pair.files(), storedFiles()]).toEqual([{}, ['.kata/state.json']]);
  expect(await kit.run(['kata:reset'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('No round is open'),
  });
});

test('bad input gets one line with the way out, and changes nothing', async () => {
  await pair.run('kata:new');
  pair.write(work);
  const before = [pair.files(), pair.files(kit.path('.kata'))];
  const mistakes = {
    'kata:new pingpong': /No template "pingpong"\. Did you mean "ping-pong"\?/,
    'kata:new free pegs': /Did you mean --kata pegs/,
    'kata:new --kata peg': /No kata "peg"\. Did you mean "pegs"\?/,
    'kata:new --minutes -3': /"-3" is not a number of minutes/,
    'kata:new --until 25:00': /"25:00" is not a time of day/,
    'kata:new --pair Ada': /not a pair/,
    'kata:new mob ping-pong': /clash: /,
    'kata:new free --step 1m': /--step needs a template with a timer/,
    'kata:new short-functions --set line=3': /use lines, statements/,
    'kata:new twist --twist 0000': /not a twist of life/,
    'kata:new code-swap --kata pegs': /keeps the code/,
    'kata:clock --until soon': /not a time of day/,
    'kata:example free': /no worked example/,
    'test --timeout never': /not a length of time/,
  };
  for (const [line, message] of Object.entries(mistakes)) {
    const { code, stderr } = await kit.run(line.split(' '));
    expect([line, code, stderr.trim().split('\n')]).toEqual([
      line,
      2,
      [expect.stringMatching(message)],
    ]);
  }
  expect([pair.files(), pair.files(kit.path('.kata'))]).toEqual(before);
});

test.each(['state.json', 'round.json', 'events.jsonl'])(
  'a damaged or newer %s is refused, and the way out keeps the code',
  async (name) => {
    await pair.run('kata:new');
    pair.write(work);
    const worked = pair.files();
    const file = storedFiles().find((each) => each.endsWith(name))!;
    const text = kit.read(file);

    for (const [damaged, message] of [
      [text.replace(/"version":\d/, '"version":9'), 'newer version'],
      [`${text.slice(0, 20)}\n`, 'is damaged: delete that file'],
    ] as const) {
      kit.write(file, damaged);
      for (const line of ['kata:new', 'kata:reset', 'kata:clock', 'test --watch']) {
        const { code, stderr } = await kit.run(line.split(' '));
        expect([line, code, stderr.trim().split('\n')]).toEqual([
          line,
          2,
          [expect.stringContaining(message)],
        ]);
      }
      expect(pair.files()).toEqual(worked);
    }

    rmSync(kit.path(file));
    await pair.run('kata:new');
    await pair.run('kata:reset --undo');
    expect(pair.files()).toEqual(worked);
  },
);

test('an undo with damaged events is refused before anything moves', async () => {
  await pair.run('kata:new');
  pair.write(work);
  await pair.run('kata:reset');
  pair.write({ 'src/life.ts': '// newer' });
  const before = pair.files();
  const { deleted } = JSON.parse(kit.read('.kata/state.json'));
  kit.write(`.kata/rounds/${deleted[0]}/events.jsonl`, 'damaged\n');

  expect((await kit.run(['kata:reset', '--undo'])).code).toBe(2);
  expect(pair.files()).toEqual(before);
});

test('an option that npm swallows is refused, so that an undo never becomes a reset', async () => {
  await pair.run('kata:new');
  pair.write(work);
  const worked = pair.files();
  const env = { npm_config_user_agent: 'npm/11.0.0', npm_command: 'run', npm_config_undo: 'true' };

  expect(await kit.run(['kata:reset'], { env })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/npm kept --undo.*pnpm kata:reset/),
  });
  expect(pair.files()).toEqual(worked);
});

test('a file from a newer kit is never written over', async () => {
  kit.write('.kata/retreat.json', '{"version":99}');

  expect((await kit.run(['kata:pairs', '--new-day'])).stderr).toContain('newer version');
  expect(kit.read('.kata/retreat.json')).toBe('{"version":99}');
});

test('a torn last event is skipped, and spoils no later one', async () => {
  await pair.run(`kata:new --until ${inMinutes(30)}`);
  const file = storedFiles().find((each) => each.endsWith('events.jsonl'))!;
  truncateSync(kit.path(file), kit.read(file).length - 5);
  expect(await pair.run('kata:clock')).toContain('first change');
  const until = inMinutes(20);
  await pair.run(`kata:clock --until ${until}`);
  expect(await pair.run('kata:clock')).toContain(until);
});

test('several resets at once keep the work of a workbench with 10,000 files', async () => {
  await pair.run('kata:new');
  pair.write(
    Object.fromEntries(
      Array.from({ length: 10_000 }, (_, index) => [`src/${index % 20}/${index}.ts`, `${index}`]),
    ),
  );
  const worked = pair.files();
  await Promise.all([pair.run('kata:reset'), pair.run('kata:reset'), pair.run('kata:new free')]);
  expect(existsSync(pair.path('src/0'))).toBe(false);
  await pair.run('kata:reset --undo');
  expect(pair.files()).toEqual(worked);
  expect(readdirSync(kit.path('.kata/rounds'))).toHaveLength(1);
});
