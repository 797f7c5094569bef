import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Pair } from '../testing/pair.ts';
import { pythonToo } from '../testing/python.ts';
import { newRound, resetRound } from './change-round.ts';

/** Each file says "given", and so does no file of a language's own starter. */
async function start(given, template, language) {
  const pair = pythonToo(new Pair());
  pair.writeInKit(
    Object.fromEntries(given.split(' ').map((file) => [`katas/bowling/${file}`, 'given'])),
  );
  const { notes } = await newRound(pair.workbench, [template], { kata: 'bowling', language });
  const files = Object.entries(pair.files()).filter(([file]) => !/README|config|vscode/.test(file));
  return {
    notes,
    files: files.map(([file, text]) => (text === 'given' ? `*${file}` : file)).join(' '),
  };
}

test.each([
  ['starter/bowling.py', 'free', '*bowling.py project.toml test_bowling.py'],
  ['starter/game.py starter/test_game.py', 'free', '*game.py project.toml *test_game.py'],
  ['starter/game.py starter/own.toml', 'free', '*game.py *own.toml'],
  ['starter/rolls.txt', 'free', 'bowling.py project.toml *rolls.txt test_bowling.py'],
  [
    'legacy/a.py legacy/.git/HEAD legacy/a.py~ legacy/build/a.py',
    'legacy',
    '*a.py bowling.py project.toml test_bowling.py',
  ],
  ['legacy/bowling.py', 'legacy', '*bowling.py project.toml test_bowling.py'],
  ['starter/test_a.py legacy/a.py', 'legacy', '*a.py project.toml *test_a.py'],
  [
    'legacy/Python/test_a.py legacy/typescript/a.test.ts legacy/rolls.txt',
    'legacy',
    'project.toml *rolls.txt *test_a.py',
  ],
])('in Python, %s under %s gives %s', async (given, template, files) => {
  expect(await start(given, template, 'python')).toEqual({ files, notes: [] });
});

test.each([
  ['starter/bowling.py', 'free'],
  ['legacy/python/bowling.py', 'legacy'],
])('%s opens in Python on any laptop, and says why', async (given, template) => {
  expect(await start(given, template, 'typescript')).toEqual({
    files: '*bowling.py project.toml test_bowling.py',
    notes: [expect.stringMatching(/in python, because.*next one will be in typescript/)],
  });
});

test('a hidden config arrives, but not what a file manager or an editor left', async () => {
  const pair = pythonToo(new Pair());
  for (const file of ['a.py', '.coveragerc', '.DS_Store', '._a.py', '.a.py.swp'])
    pair.writeInKit({ [`katas/bowling/legacy/python/${file}`]: 'given' });
  await newRound(pair.workbench, ['legacy'], { kata: 'bowling' });
  expect(readdirSync(pair.workbench.folder).filter((file) => file.startsWith('.'))).toEqual([
    '.coveragerc',
    '.gitignore',
    '.vscode',
  ]);
});

test('a file that is not text arrives to the byte, again after a reset, and is no work of the pair', async () => {
  const pair = pythonToo(new Pair());
  const bytes = Buffer.from([0x89, 0x50, 0x0d, 0x0a, 0x00, 0xff]);
  pair.writeInKit({ 'katas/bowling/legacy/python/a.py': 'given' });
  writeFileSync(join(pair.root, 'katas/bowling/legacy/python/lane.png'), bytes);

  await newRound(pair.workbench, ['legacy'], { kata: 'bowling' });
  expect((await resetRound(pair.workbench)).code).toBe('untouched');
  expect(readFileSync(join(pair.workbench.folder, 'lane.png'))).toEqual(bytes);
});

test.skipIf(process.platform === 'win32').each([
  ['a kata', () => ({ kata: 'bowling' })],
  ['a project', (from) => ({ from })],
])('a build script of %s can be run, after a code swap too', async (_, optionsFor) => {
  const pair = pythonToo(new Pair());
  const legacy = join(pair.root, 'katas/bowling/legacy');
  pair.writeInKit({ 'katas/bowling/legacy/a.py': 'given', 'katas/bowling/legacy/run.toml': '' });
  chmodSync(join(legacy, 'run.toml'), 0o755);
  const canRun = () => (statSync(join(pair.workbench.folder, 'run.toml')).mode & 0o100) !== 0;

  await newRound(pair.workbench, ['legacy'], { language: 'python', ...optionsFor(legacy) });
  expect(canRun()).toBe(true);
  await newRound(pair.workbench, ['keep-code']);
  expect(canRun()).toBe(true);
});
