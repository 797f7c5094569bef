import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Pair, tests } from '../testing/pair.ts';

const pair = new Pair();
const passing = tests("test('passes', () => {});");

/** Opens a file for writing and shares it with nobody, as a virus scanner may. */
const hold = (file) => openSync(pair.path(file), 0x10000002);

test('a terminal that stands in a folder stops no reset, undo or close', async () => {
  await pair.run('kata:new free');
  const starter = pair.files();
  pair.write({ 'src/sub/deep/mine.ts': 'mine', 'src/sub/other.ts': 'other' });
  const work = pair.files();
  const terminal = spawn(process.execPath, ['-e', 'console.log(); process.stdin.resume()'], {
    cwd: pair.path('src/sub/deep'),
  });
  await once(terminal.stdout, 'data');
  try {
    await pair.run('kata:reset');
    expect(pair.files()).toEqual(starter);
    await pair.run('kata:reset --undo');
    expect(pair.files()).toEqual(work);
    await pair.run('kata:close --yes');
    expect(pair.files()).toEqual({});
  } finally {
    terminal.stdin.end();
    await once(terminal, 'close');
  }
});

test('a file that is held for a moment is waited for, and one that stays held is named', async () => {
  await pair.run('kata:new free');
  pair.write({ 'src/life.test.ts': passing });
  await pair.watch('--timeout', '60');
  await pair.hears('types');
  const scanned = hold('src/life.ts');
  pair.press('\r');
  await sleep(300);
  closeSync(scanned);
  expect(await pair.hears('verdict')).toMatchObject({ color: 'green' });

  const held = hold('src/life.ts');
  const verdict = await pair.hears('verdict').finally(() => closeSync(held));
  expect(verdict).toMatchObject({
    color: 'broken',
    problem: { message: expect.stringMatching(/life\.ts.*close any program/) },
  });
  expect(await pair.hears('verdict')).toMatchObject({ color: 'green' });
});

test('a reset that a held file stops loses nothing, and the next command finishes it', async () => {
  await pair.run('kata:new free');
  pair.write({ 'src/life.ts': 'mine', 'src/other.ts': 'other' });
  const work = pair.files();
  const held = hold('src/other.ts');
  const stopped = await pair.kit.run(['kata:reset']).finally(() => closeSync(held));
  expect(stopped).toMatchObject({ code: 2, stderr: expect.stringContaining('close any program') });
  await pair.run('kata:reset');
  await pair.run('kata:reset --undo');
  expect(pair.files()).toEqual(work);
});

test('a watched folder can be deleted and made again', async () => {
  await pair.run('kata:new free');
  pair.write({ 'src/life.test.ts': passing });
  await pair.watch('--timeout', '60');
  await rm(pair.path('src'), { recursive: true, maxRetries: 10 });
  await pair.watcher.next(/"color":"broken".*No test ran/);
  pair.write({ 'src/life.test.ts': passing });
  await pair.watcher.next(/"color":"green"/);
});
