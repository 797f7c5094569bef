import { chmodSync, cpSync, renameSync, rmSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { ScratchKit } from '@kata/scratch';
import { beforeEach, expect, test } from 'vitest';
import { Pair } from '../testing/pair.ts';

const pair = new Pair();
const { kit } = pair;
const command = 'node check.cjs';
const binary = Buffer.from([0, 255, 13, 10, 128]);

const project = {
  'check.cjs': `const fs = require('fs');
    fs.mkdirSync('made', { recursive: true });
    fs.writeFileSync('made/log', String(Math.random()));
    const [code, wanted] = ['Life.cs', 'LifeTests.cs'].map((file) => fs.readFileSync(file, 'utf8'));
    if (code.includes('hang')) for (;;);
    process.exitCode = code.includes(wanted) ? 0 : 1;`,
  'Life.cs': 'class Life {}',
  'LifeTests.cs': 'not yet',
  '.gitignore': 'made/\r\n',
  '.hidden/wrapper.jar': binary,
  'tool.bin': binary,
};

beforeEach(() => {
  for (const [file, contents] of Object.entries(project)) kit.write(`my starter/${file}`, contents);
  chmodSync(kit.path('my starter/tool.bin'), 0o755);
});

const open = (...words) =>
  kit.run(['kata:new', ...words, '--run', command, '--from', 'my starter']);
const modeOf = (path) => statSync(path).mode;

test('any project plays a round, and its own folder is left alone', async () => {
  const original = pair.files(kit.path('my starter'));
  expect((await open('ping-pong', 'tcr', 'no-loops')).stdout).toContain(command);
  const starter = pair.files();
  expect(starter).toMatchObject(original);
  expect(await pair.watch('--timeout', '3')).toMatchObject({ color: 'red', turn: 'A' });
  expect(await pair.run('kata:reset')).not.toContain('The code is deleted');
  await pair.hears('verdict');

  expect(await pair.save({ 'LifeTests.cs': 'Next' })).toMatchObject({ color: 'red', turn: 'B' });
  await sleep(600);
  const green = 'class Life { void Next() { while (true) {} } }';
  expect(await pair.save({ 'Life.cs': green })).toMatchObject({ color: 'green' });
  expect((await pair.hears('constraints')).violations).toMatchObject([{ file: 'Life.cs' }]);

  expect(await pair.save({ 'Life.cs': 'hang' })).toMatchObject({ color: 'broken' });
  await sleep(2500);
  expect(pair.read('Life.cs')).toBe('hang');

  rmSync(pair.path('tool.bin'));
  pair.write({ 'Life.cs': 'wrong' });
  expect(await pair.hears('revert')).toMatchObject({ files: ['Life.cs', 'tool.bin'] });
  expect(pair.files()['tool.bin']).toBe(original['tool.bin']);
  expect(modeOf(pair.path('tool.bin'))).toBe(modeOf(kit.path('my starter/tool.bin')));
  await pair.watcher.stop();
  expect(pair.files(kit.path('my starter'))).toEqual(original);

  renameSync(kit.path('my starter'), kit.path('moved'));
  expect(await pair.run('kata:reset')).toContain(command);
  expect(pair.files()).toEqual(starter);
  expect(modeOf(pair.path('tool.bin'))).toBe(modeOf(kit.path('moved/tool.bin')));
  await pair.run('kata:reset --undo');
  expect(pair.read('Life.cs')).toBe(green);
});

test('a command that cannot start is broken', async () => {
  await kit.run(['kata:new', 'free', '--run', 'no-such-command', '--from', 'my starter']);
  expect((await kit.run(['test'])).stdout).toMatch(/BROKEN[^]*could not start/);
});

test('a command that prints too much is broken', async () => {
  kit.write('my starter/check.cjs', "process.stdout.write('again\\n'.repeat(2e6));");
  await open('free');
  expect((await kit.run(['test'])).stdout).toMatch(/BROKEN[^]*printed more than 8 MB/);
});

test('the command is remembered, but not by a copy of the kit', async () => {
  await open('free');
  expect(await pair.run('kata:new tcr')).toContain(command);

  const copy = new ScratchKit();
  try {
    for (const name of ['.kata', 'katas/workbench'])
      cpSync(kit.path(name), copy.path(name), { recursive: true });
    for (const words of [['test'], ['kata:new', 'tcr']]) {
      const { code, stdout, stderr } = await copy.run(words);
      expect(code).not.toBe(0);
      expect(stdout + stderr).toMatch(/copied[^]*--run/);
    }
    expect(pair.files(copy.path('katas/workbench/made'))).toEqual({});
    expect(await copy.run(['kata:new', 'tcr', '--language', 'typescript'])).toMatchObject({
      code: 0,
    });
  } finally {
    await copy.remove();
  }
});
