import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keepingTests, splitTests } from '../files/tests-inside.ts';
import { Pair } from '../testing/pair.ts';
import { newRound } from './change-round.ts';

const testsInside = (_, text) => text.match(/^inside .*\n/gm) ?? [];

function pairWith(toolchain = {}) {
  const pair = new Pair();
  pair.toolchain = { ...pair.toolchain, ...toolchain };
  pair.writeInKit({ 'mine/src/life.ts': '', 'mine/src/life.test.ts': 'test one' });
  return { pair, command: { run: 'make', from: join(pair.root, 'mine') } };
}

test('a constraint that cannot be checked becomes an honor rule', async () => {
  const { pair } = pairWith({ checks: () => false });
  const { round, notes } = await newRound(pair.workbench, ['no-loops']);
  expect(round.rules).toMatchObject({ constraints: [], honor: ['A rule.'] });
  expect(notes).toEqual([expect.stringMatching(/cannot check no-loops.*honor/)]);
});

test('a revert of production code keeps a new test that stands in the same file', async () => {
  const { pair } = pairWith({ testsInside });
  await newRound(pair.workbench, ['tcr']);
  await pair.watch();
  await pair.save({ 'src/life.test.ts': 'test one', 'src/life.ts': 'one = 1\ninside old\n' });
  const heard = await pair.save({ 'src/life.ts': 'one = 2\ninside new\n' }, 3);
  expect(heard).toContain('revert src/life.ts');
  expect(pair.files()['src/life.ts']).toBe('one = 1\n\ninside new\n');
});

test('a file that is reverted has its old code and its new tests', () => {
  const lines = fc.array(fc.constantFrom('a\n', 'b\n', 'inside one\n', 'inside two\n'));
  const file = lines.map((all) => ({ bytes: Buffer.from(all.join('')) }));
  const split = ({ bytes }) => splitTests({ testsInside }, 'lib', bytes);
  fc.assert(
    fc.property(file, file, (was, now) => {
      const reverted = keepingTests({ testsInside }, 'lib', { was, now });
      expect(split(reverted)).toEqual({ code: split(was).code, tests: split(now).tests });
    }),
  );
});

test('a command is remembered, through a round that needs laws, until the next --language', async () => {
  const { pair, command } = pairWith();
  const open = async (template, options = {}) =>
    (await newRound(pair.workbench, [template], options)).round.run;
  expect(await open('free', command)).toBe('make');
  expect(await open('keep-code')).toBe('make');
  expect(await open('property-first')).toBeUndefined();
  expect(await open('tcr')).toBe('make');
  expect(await open('free', { language: 'ts' })).toBeUndefined();
  expect(await open('free')).toBeUndefined();
});

test('a copy of the kit runs no stored command, and keeps the code once it is typed again', async () => {
  const [{ pair, command }, copy] = [pairWith(), new Pair()];
  await newRound(pair.workbench, ['free'], command);
  pair.write({ 'src/life.ts': 'one = 1' });
  cpSync(pair.root, copy.root, { recursive: true });

  expect(await copy.test()).toEqual([expect.stringMatching(/^broken: This kit was copied/)]);
  for (const template of ['free', 'keep-code'])
    await expect(newRound(copy.workbench, [template])).rejects.toThrow('--run');
  await newRound(copy.workbench, ['keep-code'], command);
  expect(await copy.test()).toEqual(['green']);
});

test.each([
  [{ from: '.' }, 'holds the workbench or lies in it'],
  [{ from: 'katas/workbench/src' }, 'holds the workbench or lies in it'],
  [{ from: 'link' }, 'holds the workbench or lies in it'],
  [{ from: 'linking' }, 'is a link that would lead out'],
  [{ from: 'nowhere' }, 'There is no folder'],
  [{ run: ' ' }, 'Give both'],
  [{ run: undefined, tests: ['checks/'] }, 'Give both'],
  [{ language: 'js' }, 'Give only one'],
])('%j is refused, and changes nothing', async ({ from = 'mine', ...options }, message) => {
  const { pair } = pairWith();
  await newRound(pair.workbench, ['free']);
  pair.writeInKit({ 'linking/a': '', 'katas/workbench/src/life.ts': 'work' });
  for (const link of ['link', 'linking/out'])
    symlinkSync(pair.workbench.folder, join(pair.root, link), 'junction');
  const before = pair.files();

  const command = { run: 'make', from: join(pair.root, from), ...options };
  await expect(newRound(pair.workbench, ['free'], command)).rejects.toThrow(message);
  expect(pair.files()).toEqual(before);
  expect((await newRound(pair.workbench, ['free'])).round.run).toBeUndefined();
});
