import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder } from '@kata/store';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Pair } from '../testing/pair.ts';
import { pythonToo } from '../testing/python.ts';
import { newRound, resetRound } from './change-round.ts';
import { languageOf } from './language-of.ts';

const shop = { 'src/shop.ts': 'one = 1', 'src/shop.test.ts': 'test one' };

function withProject(files = shop) {
  const pair = pythonToo(new Pair());
  const inProject = Object.entries(files).map(([file, text]) => [`shop/${file}`, text]);
  pair.writeInKit(Object.fromEntries(inProject));
  const code = () => Object.keys(pair.files()).filter((file) => !/README|config|vscode/.test(file));
  return { pair, code, from: join(pair.root, 'shop') };
}

test("a project's README joins the card without its front matter", async () => {
  const readme = '---\nlayout: kata\n---\n# Shop\n\nSell things.\n';
  const { pair, from } = withProject({ ...shop, 'README.md': readme });
  await newRound(pair.workbench, ['legacy'], { from });
  expect(pair.read('README.md')).toContain('# Shop\n\nSell things.');
  expect(pair.read('README.md')).not.toContain('layout');
});

test('a project is the problem of one legacy round, and a reset needs its folder no more', async () => {
  const { pair, code, from } = withProject();
  const change = await newRound(pair.workbench, ['legacy', 'tcr'], { from });
  expect(change).toMatchObject({ round: { kata: 'shop' }, firstFile: 'src/shop.test.ts' });
  expect(pair.read('README.md')).not.toContain('# Life');
  expect(await pair.test()).toEqual(['green']);
  pair.write({ 'src/shop.ts': 'mine', 'src/more.ts': '' });
  expect(readFolder(from)).toEqual(shop);

  rmSync(from, { recursive: true });
  expect(await newRound(pair.workbench, ['keep-code'])).toMatchObject({ round: { kata: 'shop' } });
  expect(pair.read('src/shop.ts')).toBe('mine');
  await resetRound(pair.workbench);
  expect(code()).toEqual(['src/shop.test.ts', 'src/shop.ts']);
  expect(pair.files()).toMatchObject(shop);

  await newRound(pair.workbench, ['free']);
  expect(code()).toEqual(['adapter.ts', 'src/life.test.ts', 'src/life.ts']);
});

test.each([
  ['ping-pong', []],
  ['keep-code', []],
  ['property-first', ['adapter.ts']],
  ['bug-hunt', ['adapter.ts']],
])('%s starts Life from a project, and adds %j', async (template, added) => {
  const { pair, code, from } = withProject();
  await newRound(pair.workbench, ['free']);
  expect((await newRound(pair.workbench, [template], { from })).round.kata).toBe('life');
  expect(code()).toEqual([...added, 'src/shop.test.ts', 'src/shop.ts']);
});

test.each([
  [{ 'shop.py': '' }, 'legacy', {}, 'would be in typescript. Give --language python'],
  [shop, 'legacy', { language: 'python' }, 'would be in python. Give --language typescript'],
  [{ 'shop.js': '' }, 'free', { language: 'python' }, 'Give --language javascript'],
  [{ 'Shop.cs': '' }, 'legacy', {}, /has no code in .* --run/],
  [{ 'python/a.py': '', 'TypeScript/a.test.ts': '' }, 'legacy', {}, /one of them.*TypeScript/],
  [{}, 'legacy', {}, 'There is no folder'],
  [{ ...shop, dump: 'x'.repeat(60 * 2 ** 20) }, 'legacy', {}, /shop holds more than/],
  [shop, 'legacy,twist', {}, '"twist" needs a kata'],
  [{ 'shop.py': '' }, 'bug-hunt', { language: 'python' }, 'must be in typescript'],
])('refusal %# changes nothing', async (files, template, options, message) => {
  const { pair, from } = withProject(files);
  await newRound(pair.workbench, ['free']);
  pair.write({ 'src/life.ts': 'work' });
  const before = pair.files();
  await expect(newRound(pair.workbench, [template], { from, ...options })).rejects.toThrow(message);
  expect(pair.files()).toEqual(before);
  expect((await newRound(pair.workbench, ['free'])).firstFile).toBe('src/life.test.ts');
});

test('a remembered command is not run on another project unasked', async () => {
  const { pair, code, from } = withProject();
  await newRound(pair.workbench, ['legacy'], { from, run: 'make' });
  expect(code()).toEqual(['src/shop.test.ts', 'src/shop.ts']);
  await expect(newRound(pair.workbench, ['legacy'], { from })).rejects.toThrow(
    'tested with `make`',
  );
});

test('a project is in the language of its tests, however many other scripts it has', async () => {
  const { workbench } = pythonToo(new Pair());
  const scripts = fc.array(fc.stringMatching(/^[a-h]{1,5}\.(js|ts|txt)$/));
  const wanted = fc.constantFrom('python', 'typescript', 'javascript');
  await fc.assert(
    fc.asyncProperty(scripts, wanted, async (others, language) => {
      const files = Object.fromEntries(['test_shop.py', ...others].map((file) => [file, '']));
      expect(await languageOf(workbench, files, language)).toBe('python');
    }),
    { numRuns: 30 },
  );
});
