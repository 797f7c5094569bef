import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { code, green, tests } from '../testing/code.ts';
import { failingDisk } from '../testing/failing-disk.ts';
import { play } from '../testing/pair.ts';

test.each(['log.txt', 'src/log.txt', 'test/log.txt', 'src/generated.ts', 'master.md', '.log'])(
  'tests that write %s on every run are run once for each save, and the file comes back',
  async (file) => {
    const pair = await play();
    let runs = 0;
    pair.script.writes = () => ({ [file]: `run ${++runs}` });
    expect(await pair.save(green, 3)).toEqual(['green']);
    expect(await pair.save(code('one = 2'), 3)).toEqual(['red']);
    expect([runs, pair.read(file)]).toEqual([2, 'run 2']);
  },
);

test('tests change no source code of the pair’s, but for inline snapshots, and nothing that is ignored comes back', async () => {
  const pair = await play();
  const written = {
    ...code('spoiled'),
    'src/b.test.ts': 'inline 2',
    'data.txt': '2',
    'out/a.txt': '2',
  };
  pair.script.writes = () => written;
  await pair.save({ ...green, 'src/b.test.ts': 'inline 1', 'data.txt': '1' });
  expect(Object.keys(written).map((file) => pair.read(file))).toEqual([
    'one = 1',
    'inline 2',
    '2',
    undefined,
  ]);
});

test('once the pair edits a source file that the tests made, it is theirs', async () => {
  const pair = await play();
  pair.script.writes = () => ({ 'src/made.ts': 'by the tests' });
  await pair.save(green);
  await pair.save({ 'src/made.ts': 'by the pair' });
  expect(pair.read('src/made.ts')).toBe('by the pair');
});

test('what the pair saves during a run is judged, and not written over', async () => {
  const pair = await play();
  pair.script.runTime = 200;
  pair.script.writes = (files) => (files.has('data.txt') ? {} : { 'data.txt': 'by the tests' });
  await pair.save(tests('one'));
  pair.writeInKit({ 'katas/workbench/data.txt': 'one = 1' });
  await pair.clock.advance(200);
  expect(await pair.wait(2)).toEqual(['red', 'green']);
  expect(pair.read('data.txt')).toBe('one = 1');
});

test('a run that is cancelled or broken returns nothing', async () => {
  const pair = await play();
  pair.script.runTime = 200;
  pair.script.writes = (files) => ({ [`${files.get('src/life.ts') ?? ''}.txt`]: 'master' });
  for (const [text, seconds] of [
    ['cancelled', 0.1],
    ['typo', 1],
    ['finished', 1],
  ] as const)
    await pair.save(code(text), seconds);
  expect(Object.keys(pair.files()).filter((file) => file.endsWith('.txt'))).toEqual([
    'finished.txt',
  ]);
});

test('slow tests under quick saves give the verdict of the last save, and that is no green to go back to', async () => {
  const pair = await play('tcr');
  await pair.save(green);
  pair.script.runTime = 3000;
  const heard: string[] = [];
  for (let save = 1; save < 8; save++)
    heard.push(...(await pair.save(code(`one = 1, ${save}`), 2.5)));
  heard.push(...(await pair.save(code('one = 2'), 9)));
  expect(heard).toEqual(['red', 'revert src/life.ts', 'green']);
  expect(pair.files()).toMatchObject(green);
});

test('a save while the laws are being checked is judged, whatever its kind', async () => {
  const pair = await play();
  pair.script.runTime = 200;
  expect(await pair.save({ ...tests('one'), 'adapter.ts': 'first = 1' }, 0.3)).toEqual(['red']);
  expect(await pair.save(code('one = 1'), 0.3)).toEqual(['green']);
  await pair.save(code('one = 2'), 0.3);
  expect(await pair.save({ 'data.json': 'one = 1' }, 1)).toContain('green');
});

test('a snapshot that a run wrote is no change to the tests, and so moves no keyboard', async () => {
  const pair = await play('ping-pong');
  pair.script.writes = () => ({ 'src/life.snap': 'recorded' });
  expect(await pair.save(green, 1)).toEqual(['green']);
  expect(await pair.save(code('one = 2'))).toEqual(['red']);
});

test('a filtered run returns its files, and the next whole run still hands over', async () => {
  const pair = await play('ping-pong');
  pair.quit();
  pair.script.writes = () => ({ 'src/life.snap': 'recorded' });
  pair.write(tests('one'));
  await pair.test({ filter: { name: 'one' } });
  expect(pair.read('src/life.snap')).toBe('recorded');
  expect(await pair.watch()).toEqual(['red', 'handover']);
});

test.each(['production', 'everything'])(
  'a revert of %s leaves what a green run wrote',
  async (scope) => {
    const pair = await play('tcr', { set: [`revert=${scope}`] });
    for (const written of [
      { 'src/life.snap': 'a', 'src/shown.txt': 'a' },
      { 'src/life.snap': 'a b' },
    ]) {
      pair.script.writes = () => written;
      await pair.save({ ...green, 'src/more.ts': JSON.stringify(written) });
      pair.script.writes = undefined;
      expect(await pair.save(code('one = 2'), 3)).toEqual(['red', 'revert src/life.ts', 'green']);
      expect(pair.files()).toMatchObject(written);
    }
  },
);

test('tests that write more than a workbench may hold are told of, and keep their verdict', async () => {
  const pair = await play();
  pair.script.writes = () =>
    Object.fromEntries(Array.from({ length: 500 }, (_, n) => [`many/${n}`, '']));
  expect(await pair.save(green, 2)).toEqual(['green', expect.stringContaining('in .gitignore')]);
});

test('a golden master that a red run recorded goes with the code', async () => {
  const pair = await play('tcr');
  await pair.save(green);
  pair.script.writes = (files) =>
    files.has('master.txt') ? {} : { 'master.txt': files.get('src/life.ts') ?? '' };
  expect(await pair.save(code('one = 2'), 3)).toEqual([
    'red',
    'revert master.txt src/life.ts',
    'green',
  ]);
  expect(pair.read('master.txt')).toBe('one = 1');
});

test('the pair is told once of a file of theirs that the tests write over, and of one that is not text', async () => {
  const pair = await play();
  pair.script.writes = () => ({ 'glider.txt': '', 'master.bin': '\0' });
  const [, binary, overwritten] = await pair.save({ ...green, 'glider.txt': 'by hand' });
  expect(binary).toContain('master.bin. It is not text');
  expect(readFileSync(join(pair.root, /\.kata\S+\w/.exec(overwritten)[0]), 'utf8')).toBe('by hand');
  expect(await pair.save(code('one = 1;'))).toEqual(['green']);
});

test('where .kata cannot be written, a new file still comes back', async () => {
  const pair = await play();
  failingDisk('full', 1, /\.kata[/\\]/);
  pair.script.writes = () => ({ 'master.txt': 'new', 'old.txt': 'new' });
  expect(await pair.save({ ...green, 'old.txt': 'old' }, 2)).toContainEqual(
    expect.stringContaining('old.txt cannot be stored'),
  );
  expect(pair.files()).toMatchObject({ 'master.txt': 'new', 'old.txt': 'old' });
});

test('what another command’s tests wrote, or a config, calls for no revert', async () => {
  const pair = await play('tcr');
  await pair.save(code('one = 2'), 3);
  await pair.press('u');
  const release = await pair.workbench.store.locks.take('watcher', 0);
  pair.script.writes = () => ({ 'log.txt': 'ran' });
  await pair.test({ filter: { name: 'starter' } });
  release?.();
  await pair.save({ '.eslintrc': '' }, 4);
  expect(pair.files()).toMatchObject({ ...code('one = 2'), 'log.txt': 'ran' });
});
