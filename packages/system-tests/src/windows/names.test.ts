import { execFileSync } from 'node:child_process';
import { renameSync } from 'node:fs';
import { runCommand } from '@kata/scratch';
import { expect, test } from 'vitest';
import { Pair, tests } from '../testing/pair.ts';

const pair = new Pair();
const checks = (path) =>
  tests(`import { one } from '${path}';`, "test('one', () => expect(one).toBe(1));");
const one = (value) => `export const one = ${value};`;

/** Wine needs two steps to change only the case. */
function rename(from, to) {
  renameSync(pair.path(from), pair.path('.between'));
  renameSync(pair.path('.between'), pair.path(to));
}

test.each([
  ['file', 'src/rules/one.ts', 'src/rules/One.ts', 'src/rules/One.ts'],
  ['folder', 'src/rules', 'src/Rules', 'src/Rules/one.ts'],
])('a revert and its take-back restore the case of a %s', async (_, from, to, renamed) => {
  await pair.run('kata:new tcr');
  pair.write({ 'src/life.test.ts': checks('./rules/one'), 'src/rules/one.ts': one(1) });
  expect(await pair.watch('--timeout', '60')).toMatchObject({ color: 'green' });
  const green = pair.files();

  rename(from, to);
  pair.write({ [renamed]: one(2) });
  await pair.hears('revert');
  expect(pair.files()).toEqual(green);
  expect(await pair.hears('verdict')).toMatchObject({ color: 'green' });
  pair.press('u');
  await pair.hears('take-back');
  expect(pair.files()).toEqual({ ...green, 'src/rules/one.ts': undefined, [renamed]: one(2) });
});

test('a take-back over a file that was renamed since can itself be taken back', async () => {
  await pair.run('kata:new tcr');
  pair.write({ 'src/life.test.ts': tests("test('a', () => {});"), 'src/life.ts': one(1) });
  await pair.watch('--timeout', '60');
  pair.write({ 'src/life.test.ts': checks('./life'), 'src/life.ts': one(2) });
  await pair.hears('revert');
  await pair.hears('verdict');

  rename('src/life.ts', 'src/Life.ts');
  pair.write({ 'src/life.test.ts': checks('./Life'), 'src/Life.ts': `${one(1)} // Mine` });
  await pair.watcher.next(/"color":"green"/);
  const work = pair.files();
  for (let presses = 0; presses < 2; presses++) {
    pair.press('u');
    await pair.hears('take-back');
  }
  expect(pair.files()).toEqual(work);
});

test('a reset and its undo restore the case of files and folders', async () => {
  await pair.run('kata:new free');
  const starter = pair.files();
  rename('src/life.ts', 'src/Life.ts');
  rename('src', 'Src');
  const work = pair.files();
  await pair.run('kata:reset');
  expect(pair.files()).toEqual(starter);
  await pair.run('kata:reset --undo');
  expect(pair.files()).toEqual(work);
});

test('an import in the wrong case is red, as on Linux, and the types agree', async () => {
  await pair.run('kata:new free');
  pair.write({ 'src/life.test.ts': checks('./Life'), 'src/life.ts': one(1) });
  expect((await pair.kit.run(['test', '--timeout', '60'])).stdout).toMatch(
    /RED[^]*differs from src\/life\.ts in letter case[^]*Cannot find module '\.\/Life'/,
  );
});

test.each([
  ['a small drive letter', (path) => path.replace(/^./, (letter) => letter.toLowerCase())],
  ['capitals', (path) => path.toUpperCase()],
])("a verdict is whole where the kit's path is typed with %s", async (_, respell) => {
  await pair.run('kata:new free');
  pair.write({
    'src/life.test.ts': `${checks('./life')}test('two', () => expect(one).toBe(2));`,
    'src/life.ts': one(1),
  });
  const kit = respell(pair.kit.folder);
  expect((await runCommand(['test', '--timeout', '60'], { kit })).stdout).toMatch(
    /RED 1 failed, 1 passed[^]*src\/life\.test\.ts:4/,
  );
});

test.each(['bin/create.js', 'bin/kata.js'])('%s names npx as PowerShell allows it', (file) => {
  const help = String(execFileSync(process.execPath, [pair.kit.path(file), '--help']));
  expect(new Set(help.match(/npx\S*/g))).toEqual(new Set(['npx.cmd']));
});
