import {
  chmodSync,
  readFileSync,
  readlinkSync,
  renameSync,
  symlinkSync,
  truncateSync,
} from 'node:fs';
import { join } from 'node:path';
import { minute, timeLeft } from '@kata/round';
import { readFolder } from '@kata/store';
import { expect, test } from 'vitest';
import { inRound } from '../store/rounds.ts';
import { readState } from '../store/state.ts';
import { code, green } from '../testing/code.ts';
import { Pair, play } from '../testing/pair.ts';
import { closeDay, newRound, resetRound, undoReset } from './change-round.ts';
import { deletedRounds } from './deleted-rounds.ts';
import { requireRound } from './find-round.ts';

test('a reset empties the whole workbench and follows no link, and the undo brings it all back', async () => {
  const pair = await play();
  const { workbench, root } = pair;
  const starter = pair.files();
  pair.writeInKit({ 'outside/keep.txt': 'keep' });
  pair.write({
    ...green,
    'src/a/b.ts': 'nested',
    'src/node_modules/x/y': 'library',
    '.hidden': 'hidden',
  });
  chmodSync(join(workbench.folder, 'src/life.ts'), 0o444);
  symlinkSync(join(root, 'outside'), join(workbench.folder, 'link'), 'junction');
  const worked = pair.files();

  expect(await resetRound(workbench)).toMatchObject({ code: 'deleted' });
  expect([pair.files(), readFolder(join(root, 'outside'))]).toEqual([
    starter,
    { 'keep.txt': 'keep' },
  ]);
  pair.write({ 'src/.DS_Store': '' });
  expect(await newRound(workbench, ['free'], { kata: 'pegs' })).toMatchObject({
    code: 'untouched',
  });

  await undoReset(workbench);
  expect(pair.files()).toEqual(worked);
  expect(readFileSync(join(workbench.folder, '.hidden'), 'utf8')).toBe('hidden');
  expect(readlinkSync(join(workbench.folder, 'link'))).toBe(join(root, 'outside'));
});

test('the file to edit is one that exists, also where the code is kept or comes back', async () => {
  const pair = await play();
  const { workbench } = pair;
  const { firstFile } = await resetRound(workbench);
  renameSync(join(workbench.folder, firstFile!), join(workbench.folder, 'src/mine.test.ts'));
  expect((await newRound(workbench, ['keep-code'])).firstFile).toBe('src/mine.test.ts');
  expect((await newRound(workbench, ['free'])).firstFile).toBe(firstFile);
  expect((await undoReset(workbench)).firstFile).toBe('src/mine.test.ts');
});

test('a reset keeps the names, and a deadline until it has passed, and draws a fresh seed', async () => {
  const { workbench, clock } = await play('free', {
    pair: 'Ada,Grace',
    minutes: '7',
    until: '9:30',
  });
  const { seed } = (await requireRound(workbench)).round;
  const { state } = (await resetRound(workbench)).round;
  expect([state.names, state.clock.until]).toEqual([
    ['Ada', 'Grace'],
    new Date(2030, 0, 5, 9, 30).getTime(),
  ]);
  expect((await requireRound(workbench)).round.seed).not.toBe(seed);

  clock.time += 31 * minute;
  expect(timeLeft((await resetRound(workbench)).round.state.clock)).toBe(7 * minute);
  expect(timeLeft((await newRound(workbench, ['free'])).round.state.clock)).toBe(45 * minute);
});

test('a round that keeps the code keeps the kata, and renews only what the pair has not edited', async () => {
  const pair = await play('free', { kata: 'pegs' });
  pair.write({ 'src/pegs.ts': 'theirs', 'README.md': 'notes' });
  await expect(newRound(pair.workbench, ['keep-code'], { kata: 'life' })).rejects.toThrow(
    'keeps the code',
  );
  expect(await newRound(pair.workbench, ['keep-code+no-loops'])).toMatchObject({
    code: 'kept',
    round: { kata: 'pegs' },
  });
  expect(pair.files()).toEqual({
    '.vscode/settings.json': expect.stringContaining('autoSave'),
    'src/pegs.ts': 'theirs',
    'src/pegs.test.ts': expect.stringContaining('not yet'),
    'README.md': 'notes',
    'lint.config.js': 'no-loops',
  });
});

test.each([
  ['pingpong', {}, 'Did you mean "ping-pong"'],
  ['free', { pair: 'Ada' }, 'not a pair'],
  ['free', { step: '1m' }, '--step needs a template with a timer'],
  ['free', { set: ['lines'] }, 'write it as name=value'],
  ['free', { twist: 'highlife' }, '--twist needs the template'],
  ['tcr,baby-steps', {}, 'clash'],
])('%s with %j is refused, and changes nothing', async (templates, options, message) => {
  const pair = await play();
  pair.write(green);
  const before = readFolder(pair.root);
  await expect(newRound(pair.workbench, [templates], options)).rejects.toThrow(message);
  expect(readFolder(pair.root)).toEqual(before);
});

test('an undo with damaged events is refused before anything moves', async () => {
  const pair = await play();
  pair.write(green);
  await resetRound(pair.workbench);
  pair.write(code('newer'));
  pair.writeInKit({
    [`.kata/rounds/${readState(pair.workbench.store).deleted[0]}/events.jsonl`]: 'damaged\n',
  });
  await expect(undoReset(pair.workbench)).rejects.toThrow('is damaged');
  expect(pair.files()).toMatchObject(code('newer'));
});

test('a torn last event is skipped, and spoils no later one', async () => {
  const { workbench } = new Pair();
  await newRound(workbench, ['free'], { pair: 'Ada,Grace' });
  const path = inRound(workbench.store, readState(workbench.store).open!, 'events.jsonl');
  truncateSync(path, readFileSync(path).length - 5);
  const open = await requireRound(workbench);
  expect(open.state.names).toEqual(['A', 'B']);
  open.record({ type: 'names', names: ['Kent', 'Ward'] });
  expect((await requireRound(workbench)).state.names).toEqual(['Kent', 'Ward']);
});

test.each([
  ['one more line', { 'src/life.ts': '\n' }],
  ['a file less', { 'adapter.ts': undefined }],
  ['a repository', { '.git/HEAD': 'main' }],
  ['a backup', { 'src/life.ts~': 'older' }],
  ['output', { 'out/life.js': 'built' }],
])('a round with %s is kept, and so is the one before it', async (_, change) => {
  const pair = await play();
  pair.write(green);
  await newRound(pair.workbench, ['tcr']);
  pair.write(change);
  const changed = pair.files();
  expect(await newRound(pair.workbench, ['free'])).toMatchObject({ code: 'deleted' });
  expect(pair.files()).not.toHaveProperty(['.git/HEAD']);

  await undoReset(pair.workbench, 2);
  expect(pair.files()).toMatchObject(green);
  expect(deletedRounds(pair.workbench)).toMatchObject([
    { round: { rules: { templates: ['tcr'] } } },
  ]);
  await expect(undoReset(pair.workbench, 2)).rejects.toThrow('no deleted round 2');
  await undoReset(pair.workbench);
  expect(pair.files()).toEqual(changed);
});

test('a round that was reverted to its starter is kept, with its u', async () => {
  const pair = await play('tcr');
  await pair.save(code('one = 2'), 3);
  expect(await resetRound(pair.workbench)).toMatchObject({ code: 'deleted' });
  await undoReset(pair.workbench);
  await pair.watch();
  await pair.press('u');
  expect(pair.files()).toMatchObject(code('one = 2'));
});

test('a round whose code is kept can be brought back for what a revert took', async () => {
  const pair = await play('tcr');
  await pair.save(code('one = 2'), 3);
  await newRound(pair.workbench, ['keep-code']);
  await undoReset(pair.workbench);
  await pair.watch();
  await pair.press('u');
  expect(pair.files()).toMatchObject(code('one = 2'));
});

test('editor settings and libraries outlive a round, but for the settings that the kit wrote', async () => {
  const pair = new Pair();
  const written = {
    '.vscode/launch.json': 'first',
    '.vscode/tasks.json': 'first',
    '.run/a.xml': 'first',
  };
  pair.toolchain = { ...pair.toolchain, configs: () => ({ ...written }) };
  await newRound(pair.workbench, ['free']);
  const own = {
    '.vscode/settings.json': 'mine',
    '.vscode/tasks.json': 'mine',
    '.idea/workspace.xml': 'mine',
    'life.iml': 'mine',
    '.venv/lib/pad.py': 'library',
    'env/pyvenv.cfg': 'library',
    'node_modules/pad/index.js': 'library',
    'vendor/pad/pad.go': 'library',
  };
  pair.write(own);
  Object.assign(written, { '.vscode/launch.json': 'second' });
  Reflect.deleteProperty(written, '.run/a.xml');
  expect(await newRound(pair.workbench, ['free'])).toMatchObject({ code: 'untouched' });
  expect(pair.files()).toMatchObject({ ...own, '.vscode/launch.json': 'second' });
  expect(pair.files()).not.toHaveProperty(['.run/a.xml']);

  // In another language, vendor/ may mean anything.
  expect(await newRound(pair.workbench, ['free'], { language: 'js' })).toMatchObject({
    code: 'deleted',
  });
  expect(Object.keys(own).filter((file) => !pair.files()[file])).toEqual(['vendor/pad/pad.go']);
});

test('after the close, nothing holds any code', async () => {
  const pair = await play('tcr');
  await pair.save(code('secret 1'), 3);
  await resetRound(pair.workbench);
  pair.write({ ...code('secret 2'), '.idea/shelf': 'secret 3' });
  pair.writeInKit({
    '.kata/copy-tests-1/life.ts': 'secret 4',
    '.kata-spare/copy-tests-1/life.ts': 'secret 5',
  });
  await closeDay(pair.workbench);
  expect(Object.values(readFolder(pair.root)).join()).not.toContain('secret');
  await expect(undoReset(pair.workbench)).rejects.toThrow('nothing to undo');
});
