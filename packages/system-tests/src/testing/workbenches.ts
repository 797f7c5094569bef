// Small workbenches with their right verdicts, model-labelled. Each also has the starter's configs.
import type { Verdict } from '@kata/toolchain';

type Workbench = readonly [Verdict['color'], Record<string, string>];

const fromVitest = "import { expect, test, vi } from 'vitest';\n";
const ts = (code: string): Record<string, string> => ({ 'src/life.test.ts': code });
const js = (code: string): Record<string, string> => ({ 'src/life.test.js': code });
const passes = "it('passes', () => expect(1).toBe(1));";
const fails = "it('fails', () => expect(1).toBe(2));";
const survives = { 'src/life.ts': 'export const survives = (n: number) => n === 2 || n === 3;' };
const rules = { 'src/rules.js': 'module.exports = { survives: (n) => n === 2 || n === 3 };' };
const stays = "it('stays', () => expect(survives(2)).toBe(true));";
const config = (settings: string): Record<string, string> => ({
  'vitest.config.js': `import { jestAndMocha } from '../../packages/runner/editor/vitest-plugin.js';
    export default { plugins: [jestAndMocha()], ${settings} };`,
});
const tsconfig = (compilerOptions: object): Record<string, string> => ({
  'tsconfig.json': JSON.stringify({ compilerOptions }),
});

/** The test is between two files that would spoil it, so no order hides a leak. */
const between = (leak: string, victim: string): Record<string, string> => ({
  'src/a.test.js': `${leak}\n${passes}`,
  'src/life.test.js': victim,
  'src/z.test.js': `${leak}\n${passes}`,
});

const habits: Record<string, Workbench> = {
  'imports from vitest': [
    'green',
    ts(`${fromVitest}test('a', () => expect(vi.fn()()).toBe(undefined));`),
  ],
  globals: [
    'green',
    {
      ...survives,
      ...ts(`import { survives } from './life';\ndescribe('a', () => { ${stays} });`),
    },
  ],
  'globals that fail': ['red', ts(fails)],
  'jest.fn': [
    'green',
    js(
      "test('a', () => { const show = jest.fn(); show(); expect(show).toHaveBeenCalledTimes(1); });",
    ),
  ],
  'jest.spyOn': [
    'green',
    ts(
      "it('a', () => { jest.spyOn(Math, 'random').mockReturnValue(2); expect(Math.random()).toBe(2); });",
    ),
  ],
  "Jest's timers": [
    'green',
    js(
      "jest.setTimeout(900); it('a', () => { jest.useFakeTimers(); const f = jest.fn(); setTimeout(f, 1e6); jest.runAllTimers(); expect(f).toBeCalled(); });",
    ),
  ],
  'jest.mock below an import': [
    'green',
    {
      ...survives,
      ...ts(
        "import { survives } from './life';\njest.mock('./life', () => ({ survives: () => 7 }));\nit('a', () => expect(survives(2)).toBe(7));",
      ),
    },
  ],
  'vi.mock': [
    'green',
    {
      ...survives,
      ...ts(
        `${fromVitest}import { survives } from './life';\nvi.mock('./life');\ntest('a', () => expect(survives(2)).toBe(undefined));`,
      ),
    },
  ],
  'a mock of what is not written': [
    'red',
    ts(
      "import { one } from './one';\nvi.mock('./one', () => ({ one: 1 }));\nit('a', () => expect(one).toBe(1));",
    ),
  ],
  '@jest/globals': [
    'green',
    ts(
      "import { expect, it, jest } from '@jest/globals';\nit('a', () => expect(jest.fn()()).toBe(undefined));",
    ),
  ],
  "Mocha's hooks": [
    'green',
    js(
      "let n = 0; context('a', () => { before('sets', () => { n = 1; }); after(() => { n = 2; }); specify('b', () => expect(n).toBe(1)); }); it('c', () => expect(n).toBe(2));",
    ),
  ],
  "Mocha's this": [
    'green',
    js(
      "describe('a', function () { this.timeout(900); beforeEach(function () { this.n = 1; }); it('b', function () { expect(this.n).toBe(1); }); it('c', function () { this.skip(); throw 1; }); });",
    ),
  ],
  'mocha and chai': [
    'green',
    js(
      "const { it } = require('mocha'); const { expect } = require('chai'); it('a', () => expect([1]).to.deep.equal([1]));",
    ),
  ],
  "Mocha's this, in two suites": [
    'green',
    js(
      "before(function () { this.all = 1; }); describe('a', function () { beforeEach(function () { this.n = this.currentTest.title; }); describe('b', () => { it('c', function () { expect([this.all, this.n]).toEqual([1, 'c']); }).timeout(900); }); }); describe('d', () => { it('e', function () { expect(this.n).toBe(undefined); }); });",
    ),
  ],
  "Mocha's other words": [
    'green',
    js(
      "suite('a', () => { let n; setup(() => { n = 1; }); test('b', () => expect(n).toBe(1)); });",
    ),
  ],
  "Mocha's set-up file": [
    'green',
    {
      'test/setup.js': "global.should = require('chai').should();",
      'test/a.js': "it('a', () => (1).should.equal(1));",
    },
  ],
  'a program among the tests': [
    'green',
    { ...js(passes), 'test/print_days.js': 'console.log(process.argv[2]); process.exit(0);' },
  ],
  'a failing test in a hidden folder': ['red', { ...js(passes), '.drafts/b.test.js': fails }],
  "Node's own runner": [
    'red',
    { ...ts(passes), 'src/b.test.js': "require('node:test')('a', () => { throw 1; });" },
  ],
  "Bun's runner": [
    'green',
    ts(`import { describe, expect, it, mock, spyOn } from 'bun:test';
      describe('a', () => { it('b', () => {
        const show = mock(() => [1]);
        spyOn(Math, 'random').mockReturnValue(2);
        expect(show()).toBeArrayOfSize(1);
        expect(Math.random() === 2).toBeTrue();
        expect(new Set([1])).not.toBeEmpty();
      }); });`),
  ],
  "Bun's runner with a failure": [
    'red',
    js("import { expect, test } from 'bun:test'; test('a', () => expect(1).toBeTrue());"),
  ],
  "Mocha's root hook": [
    'red',
    { 'test/hooks.js': "afterEach(() => { throw new Error('no'); });", 'test/a.js': passes },
  ],
  "Jest's set-up file": [
    'green',
    {
      'jest.config.js': "module.exports = { setupFilesAfterEnv: ['<rootDir>/src/start.js'] };",
      'src/start.js': 'expect.extend({ toBeAlive: () => ({ pass: true }) });',
      ...js("it('a', () => expect(1).toBeAlive());"),
    },
  ],
  'a mock of a class': [
    'green',
    js(
      "it('a', () => expect(new (jest.fn().mockImplementation(() => ({ n: 1 })))().n).toBe(1)); it.failing('b', () => { throw 1; });",
    ),
  ],
  'a part of Jest that vitest lacks': ['broken', js("it('a', () => jest.requireActual('fs'));")],
  'xit and xdescribe': ['green', js(`${passes} x${fails} xdescribe('a', () => { ${fails} });`)],
  only: ['green', ts(`${fails} it.only('a', () => {});`)],
  'tables and fixtures': [
    'green',
    ts(
      `${fromVitest}test.each([[1, 1]])('%i', (a, b) => expect(a).toBe(b)); test.each\`a\n\${1}\`('$a', ({ a }) => expect(a).toBe(1)); test.extend({ n: 3 })('b', ({ n }) => expect(n).toBe(3)); test.concurrent.for([1])('c', (n, { expect }) => expect(n).toBe(1));`,
    ),
  ],
  'a table of functions': [
    'green',
    ts("it.each([[() => 1]])('a', (callback) => expect(callback()).toBe(1));"),
  ],
  "vitest's context": [
    'green',
    ts(`${passes} it('a', (context) => { context.skip(); throw 1; }); it('b', (t) => {});`),
  ],
  'a property': [
    'red',
    ts(
      "import fc from 'fast-check';\nit('a', () => fc.assert(fc.property(fc.nat(), (n) => n < 0)));",
    ),
  ],
  'a failing hook of a whole file': [
    'red',
    ts(`beforeAll(() => { throw new Error('no'); }); ${passes}`),
  ],
  'a failing last hook of a whole file': [
    'red',
    js(`after(() => { throw new Error('no'); }); ${passes}`),
  ],
  'a new snapshot': ['green', ts("it('a', () => expect([1]).toMatchSnapshot());")],
  'a changed snapshot': [
    'red',
    {
      ...js("it('a', () => expect(1).toMatchSnapshot());"),
      'src/__snapshots__/life.test.js.snap': 'exports[`a 1`] = `2`;',
    },
  ],
  'a file read from the workbench': [
    'green',
    {
      'glider.txt': 'O',
      ...js("it('a', () => expect(require('fs').readFileSync('glider.txt', 'utf8')).toBe('O'));"),
    },
  ],
};

const done: Record<string, Workbench> = {
  'done, called later': ['green', js("it('a', (done) => { setTimeout(done, 5); });")],
  'done, from vitest': [
    'green',
    ts(`${fromVitest}test('a', function (finish) { setTimeout(() => finish(), 5); });`),
  ],
  'done, never called': [
    'red',
    js(`${fromVitest}test('a', (done) => { const onTick = () => done(); }, 200);`),
  ],
  'done, never mentioned': ['red', js("test('a', done => {}, 200);")],
  'done, before a failure': [
    'red',
    js("it('a', async (done) => { done(); await 0; expect(1).toBe(2); });"),
  ],
  'done, twice': ['red', js("it('a', (done) => { done(); done(new Error('no')); });")],
  'done, under another name': [
    'red',
    js("it('a', (next) => { setTimeout(() => expect(1).toBe(2), 50); setTimeout(next, 100); });"),
  ],
  'done, with an error': [
    'red',
    js("it('a', (done) => { setTimeout(() => done(new Error('no'))); });"),
  ],
  'done, after a failure in a timer': [
    'red',
    js("it('a', (done) => { setTimeout(() => { expect(1).toBe(2); done(); }); });"),
  ],
  'done, after a failure in a promise': [
    'red',
    js("it('a', (done) => { Promise.resolve().then(() => expect(1).toBe(2)).then(done); });"),
  ],
  'done, in a hook': [
    'green',
    js(
      "let n = 0; before((done) => setTimeout(() => done(null, n++), 5)); beforeEach((done) => setTimeout(() => done(null, n++), 5)); it('a', () => expect(n).toBe(2));",
    ),
  ],
  'done, in a table': [
    'red',
    js("it.each([[1]])('a', (n, done) => { setTimeout(() => done(n)); });"),
  ],
};

const commonJs: Record<string, Workbench> = {
  require: [
    'green',
    {
      ...rules,
      ...js(
        "const assert = require('assert');\nconst { survives } = require('./rules');\nit('a', () => assert.ok(survives(2)));",
      ),
    },
  ],
  'sloppy mode': [
    'green',
    {
      'src/rules.js': 'total = 010; with (Math) this.n = max(total, 1); var package; return;',
      ...js("rules = require('./rules.js'); it('a', () => expect(rules.n).toBe(8));"),
    },
  ],
  'strict mode on request': ['red', js("'use strict'; it('a', () => { undeclared = 1; });")],
  'a class as the export': [
    'green',
    {
      'src/grid/index.js': 'module.exports = class { n = 1 };',
      ...js("const Grid = require('./grid'); it('a', () => expect(new Grid().n).toBe(1));"),
    },
  ],
  'a circle of requires': [
    'green',
    {
      'src/a.js': "exports.n = 1; exports.b = require('./b');",
      'src/b.js': "exports.n = require('./a').n + 1;",
      ...js("it('a', () => expect(require('./a').b.n).toBe(2));"),
    },
  ],
  'a require that runs late': [
    'green',
    {
      'src/late.js': 'exports.n = globalThis.n;',
      ...js("it('a', () => { globalThis.n = 1; expect(require('./late').n).toBe(1); });"),
    },
  ],
  'a computed require': [
    'green',
    {
      ...rules,
      ...js(`const { survives } = require(require('path').join(__dirname, 'rules')); ${stays}`),
    },
  ],
  "require's cache": [
    'green',
    {
      ...rules,
      ...js(
        "it('a', () => { const first = require('./rules'); expect(require('./rules')).toBe(first); delete require.cache[require.resolve('./rules')]; expect(require('./rules')).not.toBe(first); });",
      ),
    },
  ],
  'jest.resetModules': [
    'green',
    {
      ...rules,
      ...js(
        "it('a', () => { const first = require('./rules'); jest.resetModules(); expect(require('./rules')).not.toBe(first); });",
      ),
    },
  ],
  'a spy on what is required': [
    'green',
    {
      ...rules,
      ...js(
        "const rules = require('./rules'); it('a', () => { jest.spyOn(rules, 'survives').mockReturnValue(7); expect(require('./rules').survives()).toBe(7); });",
      ),
    },
  ],
  'required JSON': [
    'green',
    {
      'src/glider.json': '[1]',
      ...js("it('a', () => expect(require('./glider.json')).toEqual([1]));"),
    },
  ],
  'required TypeScript': [
    'green',
    { ...survives, ...js(`const { survives } = require('./life'); ${stays}`) },
  ],
  'required vitest and fast-check': [
    'green',
    js(
      "const { test } = require('vitest'); const fc = require('fast-check'); test('a', () => fc.assert(fc.property(fc.nat(), () => true)));",
    ),
  ],
  'imported CommonJS': [
    'green',
    {
      ...rules,
      ...ts(
        `import all, { survives } from './rules'; ${stays} it('b', () => expect(all.survives).toBe(survives));`,
      ),
    },
  ],
  'import beside require': [
    'green',
    { ...rules, ...js(`${fromVitest}const { survives } = require('./rules'); ${stays}`) },
  ],
  'import() in CommonJS': [
    'green',
    {
      ...survives,
      ...js("it('a', async () => expect((await import('./life')).survives(2)).toBe(true));"),
    },
  ],
  'CommonJS pasted into TypeScript files': [
    'green',
    {
      'src/life.ts': 'module.exports = (n: number) => n === 2;',
      ...ts(`const survives = require('./life'); ${stays}`),
    },
  ],
  '.cjs and .mjs': [
    'green',
    {
      'src/rules.cjs': rules['src/rules.js'],
      'src/a.test.mjs': `import { survives } from './rules.cjs'; ${stays}`,
    },
  ],
  "TypeScript's own CommonJS": [
    'green',
    {
      'src/life.ts': 'class Life { n = 1 }\nexport = Life;',
      ...ts("import Life = require('./life');\nit('a', () => expect(new Life().n).toBe(1));"),
    },
  ],
  'a program that is required': [
    'green',
    {
      'src/main.js': 'if (!module.parent || require.main === module) throw 1;',
      ...js(`require('./main'); ${passes}`),
    },
  ],
  'an await at the top': ['green', js(`await 1; ${passes}`)],
  'a require of what is not written': ['red', js(`const { one } = require('./one'); ${passes}`)],
  'a require that may fail': [
    'green',
    js(
      "try { require('./one'); } catch {} it('a', () => expect(() => require('./two')).toThrow());",
    ),
  ],
};

const names: Record<string, Workbench> = {
  ...Object.fromEntries(
    [
      'src/CrowdTest.ts',
      'src/crowd_spec.js',
      'test/rules.js',
      'src/__tests__/rules.ts',
      'spec/deep/rules.js',
      'crowd.test.js',
      'src/checks.ts',
    ].map((file) => [`a failing test in ${file}`, ['red', { ...ts(passes), [file]: fails }]]),
  ),
  'tests that a helper declares': [
    'red',
    {
      ...ts(passes),
      'tests/rules.js': "require('./shared')();",
      'tests/shared.js': `module.exports = () => { ${fails} };`,
    },
  ],
  'helpers without tests': [
    'green',
    { ...ts(passes), 'test/helpers.ts': 'export const a = 1;', 'src/testutils.js': '' },
  ],
  'a fixture that throws': [
    'green',
    {
      'test/a.js': "it('a', () => expect(() => require('./fixtures/bad')).toThrow());",
      'test/fixtures/bad.js': 'throw 1;',
    },
  ],
  'production code is not run': [
    'green',
    { ...ts(passes), 'src/contest.ts': "throw /a/.test('a');" },
  ],
  'production code beside src/': [
    'green',
    {
      'rules.js': rules['src/rules.js'],
      'test/a.js': `const { survives } = require('../rules'); ${stays}`,
    },
  ],
};

const isolation: Record<string, Workbench> = {
  'Math.random': [
    'green',
    between(
      'Math.random = () => 0.5;',
      "it('a', () => expect(Math.random()).not.toBe(Math.random()));",
    ),
  ],
  'an equality tester': [
    'red',
    between(
      'expect.addEqualityTesters([() => true]);',
      "it('a', () => expect([1, 2]).toEqual([2, 1]));",
    ),
  ],
  'a matcher': [
    'red',
    between(
      'expect.extend({ toBeAlive: () => ({ pass: true }) });',
      "it('a', () => expect(1).toBeAlive());",
    ),
  ],
  'a prototype': [
    'green',
    {
      'src/life.ts':
        "Object.defineProperty(Array.prototype, 'sum', { value: () => 3 }); export {};",
      ...between("import './life';", "import './life'; it('a', () => expect([].sum()).toBe(3));"),
    },
  ],
  "CommonJS's state": [
    'green',
    {
      'src/seen.cjs': 'module.exports = [];',
      ...between(
        "require('./seen.cjs').push(1);",
        "it('a', () => expect(require('./seen.cjs')).toEqual([]));",
      ),
    },
  ],
  'a timer': [
    'green',
    between(
      'setInterval(() => { globalThis.leak = 1; }, 1);',
      "it('a', async () => { await new Promise((go) => setTimeout(go, 20)); expect(globalThis.leak).toBe(undefined); });",
    ),
  ],
  "Node's own modules": [
    'green',
    between(
      "process.env.LEAK = '1'; process.chdir('..'); require('os').leak = 1;",
      "it('a', () => expect([process.env.LEAK, require('os').leak, require('fs').existsSync('tsconfig.json')]).toEqual([undefined, undefined, true]));",
    ),
  ],
};

/** Modules that use nothing of Node, and so run in a context of a shared process. */
const amid = (leak: string, victim: string): Record<string, string> =>
  between(`${fromVitest}${leak}`, `${fromVitest}${victim}`);
const holds = (claim: string): string => `test('a', async () => expect(${claim}).toBe(true));`;

const contexts: Record<string, Workbench> = {
  'globals and prototypes': [
    'green',
    amid(
      'Object.assign(globalThis, { leak: 1 }); Array.prototype.leak = 1; Math.random = () => 2; console.log = () => 2; setTimeout.leak = 1; Error.stackTraceLimit = 0;',
      holds(
        '[globalThis.leak, [].leak, console.log(), setTimeout.leak].every((each) => !each) && Math.random() < 1',
      ),
    ),
  ],
  "chai's plugins and should": [
    'green',
    amid(
      "import * as chai from 'chai'; chai.should(); chai.Assertion.addProperty('alive', () => {}); (1).should.equal(1); expect(1).alive;",
      `import * as chai from 'chai'; ${holds("!('should' in {}) && !('alive' in chai.Assertion.prototype)")}`,
    ),
  ],
  "fast-check's settings": [
    'green',
    amid(
      "import fc from 'fast-check'; fc.configureGlobal({ numRuns: 1 });",
      `import fc from 'fast-check'; ${holds('fc.readConfigureGlobal().numRuns === undefined')}`,
    ),
  ],
  'a stubbed environment': [
    'green',
    amid("vi.stubEnv('LEAK', '1');", holds('import.meta.env.LEAK === undefined')),
  ],
  'a stubbed time zone': [
    'green',
    ts(`${fromVitest}vi.stubEnv('TZ', 'Asia/Tokyo'); ${holds('new Date(0).getHours() === 9')}`),
  ],
  'fake timers that are left on': [
    'green',
    amid(
      'vi.useFakeTimers({ now: 0 });',
      holds('await new Promise((resolve) => setTimeout(resolve, 1, Date.now() > 0))'),
    ),
  ],
  'a timer that would throw in a later file': [
    'green',
    amid(
      "setTimeout(() => { throw new Error('late'); }, 2500);",
      holds('await new Promise((resolve) => setTimeout(resolve, 3000, true))'),
    ),
  ],
  'a module that one file mocks': [
    'green',
    {
      ...survives,
      ...amid(
        "import { survives } from './life'; vi.mock('./life'); expect(survives(2)).toBe(undefined);",
        `import { survives } from './life'; ${holds('survives(2)')}`,
      ),
    },
  ],
  'a clone': [
    'green',
    ts(
      `${fromVitest}test('a', () => { const grid = { rows: [[1]], live: new Set([1]) }; expect(structuredClone(grid)).toStrictEqual(grid); expect(structuredClone(grid).live).toBeInstanceOf(Set); });`,
    ),
  ],
  "Node's errors and arrays": [
    'green',
    ts(`${fromVitest}import assert from 'node:assert'; import { readdirSync } from 'node:fs';
      test('a', () => { expect(() => assert.fail()).toThrow(Error); expect(() => new URL('')).toThrow(TypeError); expect(() => structuredClone(() => 1)).toThrow(Error); });
      test('b', () => { expect(readdirSync('src')).toStrictEqual(['life.test.ts']); expect(Buffer.from('a')).toBeInstanceOf(Uint8Array); });`),
  ],
  "code that catches whatever Node's globals throw": [
    'green',
    ts(
      `${fromVitest}const id = () => { try { return process.pid; } catch { return 0; } }; ${holds('id() > 0')}`,
    ),
  ],
  'a rejection in the last test': [
    'broken',
    ts(`${fromVitest}test('a', () => { Promise.reject(new Error('lost')); });`),
  ],
  'an error in a timer': [
    'broken',
    ts(
      `${fromVitest}test('a', async () => { setTimeout(() => { throw new Error('lost'); }); await new Promise((resolve) => setTimeout(resolve, 20)); });`,
    ),
  ],
  'a timer that is overdue at the end': [
    'broken',
    ts(
      `${fromVitest}test('a', () => { setTimeout(() => { throw new Error('late'); }, 100); const start = Date.now(); while (Date.now() - start < 200); });`,
    ),
  ],
  'a loop that ends only because an earlier test has used Node': [
    'green',
    ts(
      `${fromVitest}let size = 0; test('a', () => { size = Number(process.env.SIZE ?? 3); }); test('b', () => { for (let n = 0; n < 10; n += size); });`,
    ),
  ],
  'files that each take much memory': [
    'green',
    amid(
      'const big = new Uint8Array(250e6).fill(1); globalThis.big = big;',
      holds('new Uint8Array(250e6).fill(1)[5] === 1'),
    ),
  ],
  "the console's kind": [
    'green',
    amid(
      'Object.getPrototypeOf(console).shout = 1;',
      holds(
        "console.log instanceof Function && console instanceof Object && import.meta.env instanceof Object && !console.shout && Object.keys(globalThis).includes('setTimeout')",
      ),
    ),
  ],
  'an annotation': [
    'green',
    ts(`${fromVitest}test('a', async ({ annotate }) => { await annotate('b'); });`),
  ],
};

const missing: Record<string, Workbench> = {
  'a file that is not written': [
    'red',
    ts(`import { one } from './one'; it('a', () => expect(one).toBe(1));`),
  ],
  'an import() that may fail': [
    'green',
    ts("it('a', async () => { await expect(import('./nope')).rejects.toThrow(); });"),
  ],
  'an import() that fails': ['red', ts("it('a', () => import('./nope'));")],
  'a type that is not written': ['green', ts(`import type { Cell } from './cell'; ${passes}`)],
  'an unknown test library': [
    'broken',
    js("import ava from 'ava';\nava('lives', (t) => t.pass());"),
  ],
  'a package that is required': ['broken', js(`const _ = require('left-pad/index'); ${passes}`)],
  'a package that a test loads': ['broken', ts("it('a', () => import('@acme/grid'));")],
  'a package and a file': [
    'broken',
    { 'src/life.ts': "import 'left-pad';", ...ts(`import './one'; import './life'; ${passes}`) },
  ],
  'an error that escapes': [
    'broken',
    ts("it('a', () => { void Promise.reject(new Error('late')); });"),
  ],
};

const decorated = ts(
  "let kind; const note = (_: unknown, key: unknown) => { kind = typeof key; }; class A { @note a() {} } it('a', () => expect(kind).toBe('string'));",
);
const aliased = ts(`import { survives } from '@/life'; ${stays}`);
const viteAlias = config("resolve: { alias: { '@': `${import.meta.dirname}/src` } }");

const configs: Record<string, Workbench> = {
  setupFiles: [
    'green',
    {
      'vitest.config.js': "export default { test: { setupFiles: ['./src/setup.ts'] } };",
      'src/setup.ts': `${fromVitest}expect.extend({ toBeAlive: (pass) => ({ pass }) });`,
      ...ts(`${fromVitest}test('a', () => expect(true).toBeAlive());`),
    },
  ],
  'a set-up file with globals': [
    'green',
    {
      ...config("test: { setupFiles: 'test/setup.js' }"),
      'test/setup.js': 'before(() => { globalThis.spy = jest.fn(); });',
      ...js("it('a', () => { spy(); });"),
    },
  ],
  'a set-up file that does not exist': [
    'broken',
    { ...config("test: { setupFiles: ['./nope.js'] }"), ...ts(passes) },
  ],
  globalSetup: [
    'green',
    {
      ...config("test: { globalSetup: './start.js' }"),
      'start.js': "export default (project) => project.provide('n', 1);",
      ...ts("import { inject } from 'vitest'; it('a', () => expect(inject('n')).toBe(1));"),
    },
  ],
  "vite's alias": ['green', { ...viteAlias, ...survives, ...aliased }],
  "vite's alias for what is not written": ['red', { ...viteAlias, ...aliased }],
  "TypeScript's alias": [
    'green',
    { ...tsconfig({ paths: { '@/*': ['./src/*'] } }), ...survives, ...aliased },
  ],
  "TypeScript's alias for what is not written": [
    'red',
    { ...tsconfig({ paths: { '@/*': ['./src/*'] } }), ...aliased },
  ],
  experimentalDecorators: [
    'green',
    { ...tsconfig({ experimentalDecorators: true }), ...decorated },
  ],
  'a damaged tsconfig.json': ['broken', { 'tsconfig.json': '{ "a": ', ...ts(passes) }],
  include: [
    'green',
    { ...config("test: { include: ['checks/*.js'] }"), 'checks/a.js': passes, ...ts(fails) },
  ],
  testTimeout: [
    'red',
    {
      ...config('test: { testTimeout: 20 }'),
      ...ts("it('a', () => new Promise((go) => setTimeout(go, 500)));"),
    },
  ],
  bail: ['red', { ...config('test: { bail: 1 }'), ...between(fails, fails) }],
  'define and a plugin': [
    'green',
    {
      'vitest.config.js':
        "export default () => ({ define: { SIDE: '3' }, plugins: [{ name: 'cells', load: (id) => id.endsWith('.cells') ? 'export default 1' : null }] });",
      'src/a.cells': '',
      ...ts(
        `${fromVitest}import one from './a.cells'; test('a', () => expect(SIDE + one).toBe(4));`,
      ),
    },
  ],
  'an error that the config lets escape': [
    'green',
    {
      ...config('test: { dangerouslyIgnoreUnhandledErrors: true }'),
      ...ts("it('a', () => { void Promise.reject(new Error('late')); });"),
    },
  ],
  'an environment that is not installed': [
    'broken',
    { ...config("test: { environment: 'jsdom' }"), ...ts(passes) },
  ],
  'a config that throws': [
    'broken',
    { 'vitest.config.js': "throw new Error('no');", ...ts(passes) },
  ],
};

/** Stock vitest passes exactly those that are green. */
export const alike = {
  ...habits,
  ...contexts,
  ...done,
  ...commonJs,
  ...names,
  ...isolation,
  ...missing,
  ...configs,
};

/** Stock vitest does the opposite. docs/tests.md gives the reasons. */
export const different: Record<string, Workbench> = {
  'no test': ['broken', ts('')],
  'only skipped tests': ['broken', ts("it.skip('a', () => {});")],
  'a syntax error that no test imports': ['broken', { ...ts(passes), 'src/b.ts': 'let = = 1' }],
  'a mock of what is required': [
    'broken',
    { ...rules, ...js(`const rules = require('./rules');\njest.mock('./rules');\n${passes}`) },
  ],
  'an import from outside': [
    'broken',
    ts(`import '../../../packages/life/src/index.ts'; ${passes}`),
  ],
  'a config without the plugin': [
    'green',
    { 'vitest.config.js': 'export default {};', ...ts(passes) },
  ],
};
