import { once } from 'node:events';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { Pair, tests } from '../testing/pair.ts';
import { life, lifeAdapter } from '../testing/solutions.ts';

const pair = new Pair();
const crlf = (code) => code.replaceAll('\n', '\r\n');
const dies = crlf(
  tests(
    "import { lives } from './life';",
    "test('a lonely cell dies', () => expect(lives(true, 1)).toBe(false));",
  ),
);

test('a pair plays a round of tcr, with line ends as Windows saves them', async () => {
  await pair.run('kata:new tcr no-loops');
  const starter = pair.files();
  expect(await pair.watch('--timeout', '60')).toMatchObject({ color: 'red', failed: 1 });

  const green = crlf(`${life}for (const _ of []);\n`);
  expect(await pair.save({ 'src/life.ts': green, 'src/life.test.ts': dies })).toMatchObject({
    color: 'green',
  });
  const violations = [{ file: 'src/life.ts', line: 13, constraint: 'no-loops' }];
  expect(await pair.hears('constraints')).toMatchObject({ violations });
  const linted = await pair.kit.run(['kata:lint', '--json']);
  expect(JSON.parse(linted.stdout)).toMatchObject({ violations });

  const red = green.replace('=== 2', '=== 1');
  expect(await pair.save({ 'src/life.ts': red })).toMatchObject({
    color: 'red',
    problem: { file: 'src/life.test.ts', line: 3 },
  });
  expect(await pair.hears('revert')).toMatchObject({ files: ['src/life.ts'] });
  expect(await pair.hears('verdict')).toMatchObject({ color: 'green' });
  expect(pair.read('src/life.ts')).toBe(green);
  pair.press('u');
  await pair.hears('take-back');
  expect(await pair.hears('verdict')).toMatchObject({ color: 'red' });
  expect(pair.read('src/life.ts')).toBe(red);

  await pair.save({ 'src/life.ts': green, 'adapter.ts': crlf(lifeAdapter) });
  const { laws } = await pair.hears('laws');
  expect(new Set(laws.map(({ status }) => status))).toEqual(new Set(['passed']));

  const work = pair.files();
  await pair.run('kata:reset');
  await pair.hears('reset');
  expect(await pair.hears('verdict')).toMatchObject({ color: 'red', passed: 0 });
  expect(pair.files()).toEqual(starter);
  await pair.run('kata:reset --undo');
  await pair.hears('reset');
  expect(await pair.hears('verdict')).toMatchObject({ color: 'green' });
  expect(pair.files()).toEqual(work);

  await pair.run('kata:close --yes');
  await pair.hears('closed');
  expect(pair.files()).toEqual({});
  pair.press('q');
  expect(await pair.watcher.finished).toMatchObject({ code: 0 });
});

test('a hang is named, and the next save gets its verdict', async () => {
  await pair.run('kata:new free');
  pair.write({ 'src/life.test.ts': tests("test('spins', () => { for (;;); });") });
  expect(await pair.watch('--timeout', '10')).toMatchObject({
    color: 'broken',
    problem: { message: expect.stringMatching(/spins.*did not finish/) },
  });
  expect(await pair.save({ 'src/life.test.ts': tests("test('ends', () => {});") })).toMatchObject({
    color: 'green',
  });
});

test('a watcher that was killed leaves no lock behind', async () => {
  await pair.watch('--timeout', '60');
  expect((await pair.kit.run(['test', '--watch'])).stderr).toContain('already running');
  await pair.watcher.stop('SIGKILL');
  expect(await pair.watch('--timeout', '60')).toMatchObject({ color: 'red' });
});

test('the room serves its page, and all that the page loads', async () => {
  const room = pair.kit.start(['kata:room']);
  const address = await room.next(/http:\/\/\S+(?=\s)/);
  // Wine refuses a socket option that `fetch` sets.
  async function load(path) {
    const [response] = await once(get(new URL(path, address)), 'response');
    expect([path, response.statusCode]).toEqual([path, 200]);
    return text(response);
  }
  const parts = [...(await load('/')).matchAll(/(?:src|href)="(?!data:)(.+?)"/g)];
  expect(parts.map(([, path]) => path)).toContainEqual(expect.stringMatching(/\.js$/));
  for (const [, path] of parts) expect(await load(path)).not.toBe('');
});
