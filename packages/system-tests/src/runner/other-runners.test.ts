import { spawnSync } from 'node:child_process';
import { ownShell } from '@kata/scratch';
import { expect, test } from 'vitest';
import { Bench } from '../testing/bench.ts';

const bench = new Bench({ timeout: 30_000, keepsWarm: true });

const imports = `import test, { after, afterEach, before, beforeEach, describe, it, mock } from 'node:test';
  import assert from 'node:assert/strict';`;

test.each([
  "describe('a', () => { it('b', () => assert.ok(true)); it('c', () => assert.equal(1, 2)); });",
  "test(function named() {}); test('no function'); test.only('c', () => {}); it.skip('d', () => assert.fail());",
  "test('a', () => {}); test('b', { skip: 'why' }, assert.fail); test('c', { todo: true }, () => assert.fail());",
  "test('a', () => {}); test('b', (t) => { t.skip(); }); test('c', (t) => { t.todo(); assert.fail(); });",
  "test('a', (t, done) => setTimeout(done)); test('b', (t, done) => setTimeout(() => done(new Error())));",
  "test('a', async (t) => { await t.test('b', () => {}); await t.test('c', async (u) => { await u.test('d', () => {}); }); });",
  "test('a', async (t) => { await t.test('b', () => assert.fail()); await t.test('c', () => {}); });",
  "test('a', async (t) => { let n = 0; t.beforeEach(() => n++); await t.test('b', () => assert.equal(n, 1)); await t.test('c', () => assert.equal(n, 2)); });",
  "let n = 0; describe('a', () => { before(() => { n = 10; }); beforeEach(() => { n++; }); after(() => {}); it('b', () => assert.equal(n, 11)); it('c', () => assert.equal(n, 12)); });",
  "test('a', (t) => { t.mock.method(Math, 'random', () => 2); assert.equal(Math.random(), 2); }); test('b', () => assert.ok(Math.random() < 1));",
  "test('a', () => { const f = mock.fn(); f(1); assert.deepEqual(f.mock.calls[0].arguments, [1]); });",
  "test('a', (t) => { t.plan(1); t.assert.ok(true); }); test('b', (t) => { t.plan(2); t.assert.ok(true); });",
  "let n; beforeEach(() => { n = 0; }); test('a', async (t) => { await t.test('b', () => assert.equal(++n, 1)); await t.test('c', () => assert.equal(n, 0)); });",
  "let n = 0; afterEach(() => assert.equal(n, 0)); test('a', async (t) => { await t.test('b', () => { n++; }); await t.test('c', () => { n--; }); });",
  "const seen = []; afterEach(() => { seen.push(1); }); afterEach(() => { seen.push(2); }); test('a', () => {}); test('b', () => assert.deepEqual(seen, [1, 2]));",
  "let n = 0; describe('a', () => { beforeEach(() => { n++; }); it('b', () => {}); }); describe('c', () => { it('d', () => assert.equal(n, 1)); });",
  "test('a', async () => { await test('b', () => {}); });",
])('as in node --test: %s', async (code) => {
  const { passing, failing, breakage } = await bench
    .begin({ 'a.test.js': `${imports}\n${code}` })
    .runTests();
  const words = ['--test', '--test-reporter=tap', 'a.test.js'];
  const { stdout } = spawnSync(process.execPath, words, {
    cwd: bench.folder,
    env: ownShell(),
    encoding: 'utf8',
  });
  const count = (word: string) => Number(new RegExp(`^# ${word} (\\d+)`, 'm').exec(stdout)?.[1]);
  expect([passing.length, failing.length, breakage]).toEqual([
    count('pass'),
    count('fail'),
    undefined,
  ]);
});

test.each([
  "import fc from 'fast-check';",
  "import * as fc from 'fast-check'; fc.configureGlobal({ numRuns: 5 });",
  "const fc = require('fast-check');",
])('fast-check has the seed of the round: %s', async (start) => {
  const files = {
    'a.test.js': `${start} it('a', () => fc.assert(fc.property(fc.nat(), () => false)));`,
  };
  for (const seed of [7, 8]) {
    const { failing } = await bench.begin(files, { seed }).runTests();
    expect(failing[0]?.message).toContain(`seed: ${seed},`);
  }
});
