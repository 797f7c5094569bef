import { expect, test } from 'vitest';
import { Pair } from '../testing/pair.ts';
import { pythonToo } from '../testing/python.ts';
import { newRound } from './change-round.ts';

/** Each file says "given", and so does no file of a language's own starter. */
async function start(given, template, language) {
  const pair = pythonToo(new Pair());
  pair.writeInKit(
    Object.fromEntries(given.split(' ').map((file) => [`katas/bowling/${file}`, 'given'])),
  );
  const { notes } = await newRound(pair.workbench, [template], { kata: 'bowling', language });
  const files = Object.entries(pair.files()).filter(([file]) => !/README|config/.test(file));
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
