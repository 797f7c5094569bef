import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Bench } from '../testing/bench.ts';

const runner = new Bench({ timeout: 30_000, keepsWarm: true });
const hasty = new Bench({ timeout: 3000, keepsWarm: false });

const tests = (body: string, file = 'src/a.test.ts') => ({
  [file]: `import { beforeAll, describe, expect, test, vi } from 'vitest';\n${body}\n`,
});
const judge = (files: Record<string, string>, by = runner) => by.begin(files).runTests();

describe('a verdict', () => {
  test('has the diff and the line of a failure', async () => {
    const verdict = await judge(
      tests(
        "test('one', () => {});\ndescribe('a', () => test('two', () => expect([1]).toEqual([2])));",
      ),
    );
    expect(verdict).toMatchObject({
      color: 'red',
      passing: ['one'],
      failing: [{ name: 'a > two', file: 'src/a.test.ts', line: 3 }],
    });
    expect(verdict.failing[0]?.diff).toMatch(/- +2,\n\+ +1,/);
  });

  test('is red for a missing import, with the other tests still run, and green once it is written', async () => {
    const files = tests(
      "import { one } from './one';\ntest('old', () => {});\ntest('new', () => expect(one()).toBe(1));",
    );
    expect(await judge(files)).toMatchObject({
      color: 'red',
      passing: ['old'],
      failing: [{ name: 'new', message: 'TypeError: one is not a function' }],
      unwritten: [{ message: '"./one" is not written yet.', line: 2 }],
    });
    expect(await judge({ ...files, 'src/one.js': 'export const one = () => 1;' })).toMatchObject({
      color: 'green',
      unwritten: [],
    });
  });

  test('is red for an import in the wrong letter case, as the types are, and says why', async () => {
    const files = {
      ...tests("import { one } from './Life';\ntest('a', () => expect(one).toBe(1));"),
      'src/life.ts': 'export const one = 1;',
    };
    expect(await judge(files)).toMatchObject({
      color: 'red',
      unwritten: [{ message: expect.stringContaining('src/life.ts in letter case'), line: 2 }],
    });
    expect(await runner.typeErrors(files)).toMatchObject([{ file: 'src/a.test.ts', line: 2 }]);
  });

  test.each([
    [
      'a class that is not exported yet',
      {
        ...tests("import { Grid } from './grid';\nconst grid = new Grid();\ntest('a', () => {});"),
        'src/grid.ts': '',
      },
    ],
    [
      'a failing hook',
      tests(
        "describe('a', () => { beforeAll(() => { throw new Error('no'); }); test('b', () => {}); });",
      ),
    ],
    [
      'code that reads from an unwritten file',
      {
        ...tests("import './b'; test('a', () => {});"),
        'src/b.ts': "import { Cell } from './cell'; Cell.alive.x;",
      },
    ],
    ['endless recursion', tests("test('a', function again() { again(); });")],
    ['throwing nothing', tests("test('a', () => { throw undefined; });")],
  ])('is red for %s', async (_, files) => {
    expect((await judge(files)).color).toBe('red');
  });

  test.each([
    ['no test file', {}, /No test ran/],
    ['an empty test file', tests(''), /No test ran/],
    ['only skipped tests', tests("test.skip('a', () => {}); test.todo('b');"), /No test ran/],
    [
      'a syntax error that no test imports',
      { ...tests("test('a', () => {});"), 'src/b.ts': 'let = = 1' },
      /Syntax error/,
    ],
    [
      'a name declared twice',
      tests("const a = 1; const a = 2; test('a', () => {});"),
      /already been declared/,
    ],
    [
      'a crash on import',
      { ...tests("import './b'; test('a', () => {});"), 'src/b.ts': "throw new Error('boom');" },
      /boom/,
    ],
    ['process.exit', tests("test('a', () => process.exit(0));"), /process\.exit/],
    [
      'a process that kills itself',
      tests("test('a', () => { process.kill(process.pid, 'SIGKILL'); });"),
      /"a" ended the process/,
    ],
    [
      'an unhandled rejection',
      tests("test('a', () => { void Promise.reject(new Error('late')); });"),
      /escaped[^]*late/,
    ],
    [
      'a heap that grows',
      tests("test('a', () => { const all = []; for (;;) all.push(Array(1e6).fill(1)); });"),
      /"a" used more than 512 MB/,
    ],
    [
      'buffers that grow',
      tests("test('a', () => { const all = []; for (;;) all.push(Buffer.alloc(1e7, 1)); });"),
      /"a" used more than 512 MB/,
    ],
    [
      'an import of an engine',
      tests("import '@kata/life'; test('a', () => {});"),
      /outside the workbench/,
    ],
    [
      'a path to an engine',
      tests("import '../../../packages/life/src/index.ts'; test('a', () => {});"),
      /outside the workbench/,
    ],
  ])('is broken by %s', async (_, files, message) => {
    expect(await judge(files)).toMatchObject({
      color: 'broken',
      breakage: { message: expect.stringMatching(message) },
    });
  });

  test.each(['for (;;);', 'return new Promise(() => {});'])(
    'names the test that never ends: %s',
    async (body) => {
      const { breakage } = await judge(
        tests(`test('quick', () => {}); test('endless', () => { ${body} });`),
        hasty,
      );
      expect(breakage?.message).toMatch('The test "endless" did not finish within 3 s');
    },
  );

  test('shows only the start of a flood', async () => {
    const { color, output } = await judge(
      tests("test('a', () => { for (let i = 0; i < 1e5; i++) console.log('line', i); });"),
    );
    expect(color).toBe('green');
    expect(output).toMatch(/^line 0\n[^]{16000,16400}left out\)$/);
  });

  test('owes nothing to the save before, nor one file to another', async () => {
    const counts =
      "import { seen } from './seen'; test('first', () => expect(seen.push(1)).toBe(1));";
    const seen = { 'src/seen.ts': 'export const seen = [];' };
    await judge({
      ...tests(
        "test('leaks', () => { globalThis.leak = 1; expect(1).toBe(2); });",
        'src/gone.test.ts',
      ),
    });
    const files = {
      ...seen,
      ...tests(`${counts} test('clean', () => expect(globalThis.leak).toBeUndefined());`),
      ...tests(counts, 'src/b.spec.js'),
      ...tests('', 'src/new.test.ts'),
    };
    expect(await judge(files)).toMatchObject({
      color: 'green',
      passing: ['first', 'clean', 'first'],
    });
  });

  test('follows a change to any one file, however it is loaded', async () => {
    let files = {
      'src/a.ts': 'export const a = 0;',
      'src/b.js': 'exports.b = 0;',
      'src/c.json': '0',
      'src/d.txt': '0',
      ...tests(
        "import { a } from './a'; import c from './c.json'; import d from './d.txt?raw';\ntest([a, require('./b').b, c, d].join(''), () => {});",
      ),
    };
    expect((await judge(files)).passing).toEqual(['0000']);
    const seen = [];
    for (const [file, text] of Object.entries(files).slice(0, 4)) {
      files = { ...files, [file]: text.replace('0', '1') };
      seen.push(...(await judge(files)).passing);
    }
    expect(seen).toEqual(['1000', '1100', '1110', '1111']);
  });

  test('counts skipped tests, and lets no timer or global pass from file to file', async () => {
    const body =
      "test.skip('later', () => {}); test('a', async () => { expect(globalThis.leak).toBeUndefined(); await new Promise((go) => setTimeout(go)); vi.useFakeTimers(); globalThis.leak = 1; });";
    expect(await judge({ ...tests(body), ...tests(body, 'src/b.test.ts') })).toMatchObject({
      color: 'green',
      skipped: 2,
    });
  });

  test.each(['vitest', 'node:test'])(
    'a todo of %s is a test to write, and not a skipped one',
    async (runner) => {
      const text = `import { describe, test } from '${runner}';
      test('a', () => {}); test.todo('b'); test.skip('c', () => {});
      describe.todo('d', () => { test('e', () => {}); });`;
      expect(await judge({ 'src/a.test.ts': text })).toMatchObject({
        color: 'green',
        skipped: 1,
        todo: ['b', 'd > e'],
      });
    },
  );

  test('is green exactly when every test passes', async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(fc.boolean(), { minLength: 1, maxLength: 3 }), async (results) => {
        const { color, passing } = await judge(
          tests(
            results
              .map((result, index) => `test('${index}', () => expect(${result}).toBe(true));`)
              .join('\n'),
          ),
        );
        expect([color, passing.length]).toEqual([
          results.includes(false) ? 'red' : 'green',
          results.filter(Boolean).length,
        ]);
      }),
      { numRuns: 6 },
    );
  });

  test('is dropped when a newer save overtakes it', async () => {
    const overtaken = expect(judge(tests("test('a', () => { for (;;); });"))).rejects.toThrow(
      'Cancelled',
    );
    expect((await judge(tests("test('a', () => {});"))).color).toBe('green');
    await overtaken;
  });
});

describe('the laws', () => {
  const check = (adapter: string) => runner.begin({ 'adapter.ts': adapter }).checkLaws({ seed: 1 });

  test('owe nothing to the tests before them', async () => {
    const run = runner.begin({
      ...tests(
        "import { factor } from '../adapter'; test('a', () => { factor.value = 3; vi.useFakeTimers(); });",
      ),
      'adapter.ts':
        'export const factor = { value: 2 }; export const double = (n: number) => n * factor.value;',
    });
    expect((await run.runTests()).color).toBe('green');
    expect((await run.checkLaws({ seed: 1 })).laws.map(({ status }) => status)).toEqual([
      'passed',
      'passed',
    ]);
  });

  test('go on after one that kills the worker', async () => {
    const { laws } = await check(
      "export const double = (n) => (n === 0 ? process.kill(process.pid, 'SIGKILL') : n * 2);",
    );
    expect(laws).toMatchObject([
      { status: 'failed', failure: { sentence: expect.stringMatching('ended the process') } },
      { status: 'passed' },
    ]);
  });

  test.each([
    ["throw new Error('boom');", /boom/],
    ['export const = ;', /Syntax error/],
    ["export { double } from './nowhere';", /not written yet/],
  ])('say why %s does not load', async (adapter, message) => {
    expect(await check(adapter)).toMatchObject({
      laws: [],
      problem: { message: expect.stringMatching(message) },
    });
  });
});

test('a hunt counts a bug as caught when a test fails on it, or dies of it', async () => {
  const hunt = async (body: string) => {
    const run = runner.begin(
      {
        ...tests(`import { double } from '../adapter';\ntest('a', () => { ${body} });`),
        'adapter.ts': '',
      },
      { usesKataSolution: true },
    );
    expect((await run.runTests()).color).toBe('green');
    return run.hunt();
  };
  expect(await hunt('expect(double(2)).toBe(4);')).toEqual([]);
  expect(await hunt('expect(double(0)).toBe(0);')).toEqual(['adds two']);
  expect(await hunt("if (double(3) !== 6) process.kill(process.pid, 'SIGKILL');")).toEqual([
    'adds two',
    'squares',
  ]);
  const spoilsItsSecondRun = "Object.defineProperty(Array.prototype, 'sum', { value: () => 0 });";
  expect(await hunt(`${spoilsItsSecondRun} expect(double(0)).toBe(0);`)).toEqual(['adds two']);
});

test('a hunt adds up what each test file catches, CommonJS too', async () => {
  const catches = (given: number) =>
    `const { double } = require('../adapter'); it('a', () => expect(double(${given})).toBe(${given * 2}));`;
  const files = { 'adapter.ts': '', 'test/a.js': catches(0), 'test/b.js': catches(3) };
  const run = runner.begin(files, { usesKataSolution: true });
  expect((await run.runTests()).color).toBe('green');
  expect(await run.hunt()).toEqual(['adds two', 'squares']);
});

describe('a config', () => {
  const passing = tests("test('a', () => {});");
  const withConfig = (code: string) => ({ ...passing, 'vitest.config.js': code });

  test.each([
    ["throw new Error('boom');", /does not load.*boom/],
    ['process.exit(0);', /The config ended the process/],
    ['for (;;);', /The config did not finish/],
    ['await new Promise(() => {});', /The config did not finish/],
    ['export default {', /does not load/],
  ])('that does not load is broken, until the next save: %s', async (code, message) => {
    expect(await judge(withConfig(code), hasty)).toMatchObject({
      color: 'broken',
      breakage: { file: 'vitest.config.js', message: expect.stringMatching(message) },
    });
    expect((await judge(passing, hasty)).color).toBe('green');
  });

  test('follows the files that it imports', async () => {
    const files = (value: number) => ({
      'vitest.config.js': "import env from './env.js'; export default { test: { env } };",
      'env.js': `export default { SIDE: '${value}' };`,
      ...tests("test('a', () => expect(process.env.SIDE).toBe('1'));"),
    });
    expect((await judge(files(1))).color).toBe('green');
    expect((await judge(files(2))).color).toBe('red');
  });

  test('is told what the kit overrules, and which tests it leaves out', async () => {
    const config = "export default { test: { isolate: false, exclude: ['**/b.*'] } };";
    const files = { ...withConfig(config), ...tests("test('b', () => {});", 'src/b.test.ts') };
    expect(await judge(files)).toMatchObject({
      passing: ['a'],
      warnings: [
        expect.stringMatching(/overrules isolate .* in vitest.config.js/),
        'src/b.test.ts has tests, but the vitest config leaves it out.',
      ],
    });
  });

  describe('with bail', () => {
    const bails = withConfig('export default { test: { bail: 1, maxWorkers: 2 } };');

    test('loses no failure', async () => {
      const failsTwice = "test.each([1, 2])('%i', (n) => expect(n).toBe(0));";
      const files = { ...bails, ...tests(failsTwice), ...tests(failsTwice, 'src/b.test.ts') };
      const verdict = await judge(files);
      expect(verdict.failing).toHaveLength(4);
      expect(verdict.warnings).toEqual([expect.stringContaining('overrules bail')]);
    });

    test('recovers from a failure beside a hang', async () => {
      const fails = tests("test('a', () => expect(1).toBe(2));");
      const hangs = tests('for (;;);', 'src/b.test.ts');
      expect((await judge({ ...bails, ...fails, ...hangs }, hasty)).color).toBe('broken');
      expect((await judge(bails, hasty)).color).toBe('green');
    });
  });

  test('is not needed for the globals, as in a workbench from an older kit', async () => {
    const files = {
      'vitest.config.js': 'export default {};',
      'test/a.js': "it('a', () => { jest.fn()(); });",
    };
    expect((await judge(files)).color).toBe('green');
  });
});

describe('CommonJS', () => {
  test('fails on its own lines', async () => {
    const { failing } = await judge({
      'src/life.js': "\n\nexports.next = () => { throw new Error('no'); };",
      'src/life.test.js':
        "const { next } = require('./life');\nit('a', next);\n\nit('b', () => expect(1).toBe(2));",
    });
    expect(failing).toMatchObject([
      { file: 'src/life.js', line: 3 },
      { file: 'src/life.test.js', line: 4 },
    ]);
  });

  test('can be the adapter', async () => {
    const files = {
      'adapter.js': "module.exports = require('./src/double');",
      'src/double.js': 'exports.double = (n) => (twice = n * 2);',
    };
    const { laws } = await runner.begin(files).checkLaws({ seed: 1 });
    expect(laws.map(({ status }) => status)).toEqual(['passed', 'passed']);
  });

  test('cannot require an engine', async () => {
    const { breakage } = await judge({ 'test/a.js': "require('@kata/laws'); it('a', () => {});" });
    expect(breakage?.message).toMatch('outside the workbench');
  });
});

describe('the type advice', () => {
  const [first, second, third] = [1, 2, 3].map(
    () => new Bench({ timeout: 5000, keepsWarm: false }),
  );

  test("knows Node's types from its first answer on", async () => {
    const right = { 'src/a.ts': 'export const id: number = process.pid;' };
    const wrong = { 'src/a.ts': 'export const id: string = process.pid;' };
    const mismatch = [{ message: "Type 'number' is not assignable to type 'string'." }];
    expect(await first.typeErrors(wrong)).toMatchObject(mismatch);
    expect(await second.typeErrors({ 'src/a.ts': 'export const id = 1;' })).toEqual([]);
    expect(await second.typeErrors(right)).toEqual([]);
    expect(await second.typeErrors(wrong)).toMatchObject(mismatch);
  });

  test("prefers Node's types to a browser's, also in its first answer", async () => {
    const errors = await third.typeErrors({
      'tsconfig.json':
        '{ "compilerOptions": { "lib": ["ES2023", "DOM"], "types": ["node"], "module": "preserve" } }',
      'src/a.ts': 'export const timer: number = setTimeout(() => {}, 1);',
    });
    expect(errors).toMatchObject([{ message: expect.stringContaining('Timeout') }]);
  });

  test('outlives a type that fills the memory', async () => {
    const greedy = `type Twice<S extends string, N extends 0[] = []> =
        N['length'] extends 27 ? S : Twice<\`\${S}\${S}\`, [...N, 0]>;
      export type Rows = [Twice<'○●○'>, Twice<'●●○'>, Twice<'○●●'>, Twice<'○○●'>];`;
    expect(await third.typeErrors({ 'src/a.ts': greedy })).toMatchObject([
      { message: expect.stringContaining('too much') },
    ]);
    expect(await third.typeErrors({ 'src/a.ts': 'export const id = 1;' })).toEqual([]);
  });

  test('knows what a test can use without an import', async () => {
    const code = `import { jest as imported } from '@jest/globals';
      import { assert } from 'chai';
      context('a', () => {
        before(() => assert.ok(imported.fn()));
        const spy: jest.Mock = jest.fn();
        it('b', (done) => { setTimeout(() => done(), 1); expect(spy).not.toHaveBeenCalled(); });
        xit('c', () => unknown);
      });`;
    expect(await runner.typeErrors({ 'test/a.ts': code })).toMatchObject([
      { file: 'test/a.ts', line: 7 },
    ]);
  });

  test('skips a save that is outdated before its turn, unless that is needed', async () => {
    const wrong = { 'src/a.ts': 'export const id: string = 1;' };
    const answers = await Promise.all(
      [false, true, false].map((isNeeded) => runner.typeErrors(wrong, () => isNeeded)),
    );
    expect(answers.map(({ length }) => length)).toEqual([0, 1, 1]);
  });

  test('follows tsconfig.json', async () => {
    const code = { 'src/a.ts': 'export const same = (n) => n;' };
    const loose = '{ // Types are in the way.\n "compilerOptions": { "strict": false } }';
    expect(await runner.typeErrors(code)).toHaveLength(1);
    expect(await runner.typeErrors({ ...code, 'tsconfig.json': loose })).toEqual([]);
  });
});
