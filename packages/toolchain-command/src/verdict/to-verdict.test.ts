import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { commandLanguage } from '../language/command-language.ts';
import { builtIn, languagesFolder } from '../testing/languages.ts';
import { filesToTest } from './files-to-test.ts';
import { firstPlace } from './problems.ts';
import { toVerdict } from './to-verdict.ts';

const withTestsInside = 'fn f() {}\n#[cfg(test)]\nmod tests {\n    g();\n}\nfn h() {}\n';
const files = new Map([
  ...['life.go', 'life_test.go', 'src/test/LifeTest.java', 'case.py'].map((file) => [file, '']),
  ['test_life.py', ''],
  ['src/lib.rs', withTestsInside],
]);
const [go, rust, java, python] = ['go', 'rust', 'java', 'python'].map(builtIn);
const verdict = (language, run) =>
  toVerdict(language, { ending: 'finished', code: 1, output: '', files, limit: 5000, ...run });

test.each([
  [go, './life_test.go:6:2: undefined: next', 'red'],
  [go, './life.go:6:2: undefined: next', 'broken'],
  [go, './life_test.go:6:2: undefined: next\n./life_test.go:7:2: missing return', 'broken'],
  [go, './life_test.go:6:2: too many values in struct literal of type Cell', 'red'],
  [go, './life_test.go:6:2: Cell does not implement Rule (missing method Next)', 'red'],
  [go, 'life_test.go:4:2: no required module provides package example.com/life/board;', 'red'],
  [
    go,
    'life_test.go:4:2: no required module provides package github.com/stretchr/testify',
    'broken',
  ],
  [go, 'life/board: no non-test Go files in board', 'red'],
  [python, '@kata error test_life.py:1: AttributeError: ALIVE', 'red'],
  [java, '@kata error src/test/LifeTest.java:1: package org.coderetreat does not exist', 'red'],
  [rust, 'src/lib.rs:4:5: error[E0425]: cannot find function `g` in this scope', 'red'],
  [rust, 'src/lib.rs:6:5: error[E0425]: cannot find function `g` in this scope', 'broken'],
  [java, '@kata error src/test/LifeTest.java:1: cannot find symbol', 'red'],
  [java, '@kata error src/test/LifeTest.java:1: incompatible types', 'broken'],
])('only a test of something unwritten is red without compiling: %#', (language, output, color) => {
  expect(verdict(language, { output }).color).toBe(color);
});

test('a failing subtest is shown, and its parent is not', () => {
  const output = `=== RUN   TestRules
=== RUN   TestRules/lonely
hello
    life_test.go:9: got true,
        want false
--- FAIL: TestRules (0.00s)
    --- FAIL: TestRules/lonely (0.00s)
`;
  expect(verdict(go, { output })).toMatchObject({
    failing: [
      { name: 'TestRules/lonely', message: 'got true,\nwant false', file: 'life_test.go', line: 9 },
    ],
    output: 'hello',
  });
});

test('a Rust test that should panic has its own name and message', () => {
  const output = `test dies - should panic ... FAILED
---- dies stdout ----
note: test did not panic as expected
failures:
`;
  expect(verdict(rust, { output }).failing).toEqual([
    { name: 'dies', message: 'note: test did not panic as expected' },
  ]);
});

test('a test that ends the process is broken, even with exit code 0', () => {
  const output = 'test one ... ok\ntest two ... ';
  expect(verdict(rust, { code: 0, output, running: 'two' }).breakage?.message).toBe(
    'The test "two" ended the process that was running it.',
  );
});

test('nothing is green without a passing test, or with a failing command', () => {
  fc.assert(
    fc.property(fc.constantFrom(go, rust, java), fc.string(), (language, output) => {
      expect(verdict(language, { code: 0, output })).toMatchObject({ lacksTests: true });
      const passes = `${output}\nok 1\ntest a ... ok\n--- PASS: a\n`;
      expect(verdict(language, { code: 0, output: passes }).color).toBe('green');
      expect(verdict(language, { code: 2, output: passes }).color).toBe('broken');
    }),
  );
});

describe('with JUnit XML', () => {
  const language = { ...java, test: { ...java!.test, report: 'junit-xml' } };

  test('a failure has its name, values and line', () => {
    const report = `<testsuite><testcase classname="LifeTest" name="dies">
      <failure message="expected: &lt;1&gt;"><![CDATA[at Assert.fail(Assert.java:8)
      at LifeTest.dies(LifeTest.java:12)]]></failure></testcase></testsuite>`;
    expect(verdict(language, { reports: [report] }).failing).toEqual([
      {
        name: 'LifeTest > dies',
        message: 'expected: <1>',
        file: 'src/test/LifeTest.java',
        line: 12,
      },
    ]);
  });

  test('half a report is broken', () => {
    expect(verdict(language, { reports: ['<testsuite>'] }).breakage?.message).toMatch(/not JUnit/);
  });
});

test.each([
  [{ code: 0 }, 'green'],
  [{ code: 1 }, 'red'],
  [{ code: 101 }, 'red'],
  [{ code: 127 }, 'broken'],
  [{ code: 137 }, 'broken'],
  [{ ending: 'timeout' }, 'broken'],
  [{ ending: 'killed' }, 'broken'],
])('under --run, %j is %s', (run, color) => {
  expect(verdict(commandLanguage(languagesFolder, { run: 'make' }), run).color).toBe(color);
});

test.each(['case.py:3', 'File "case.py", line 3', 'at .\\case.py line 3.', 'case.py(3,1)'])(
  "%s is a place, and a library's file of the same name is not",
  (text) => {
    expect(firstPlace(`/usr/lib/case.py:9\n${text}`, files)).toEqual({ file: 'case.py', line: 3 });
  },
);

test('a filter leaves out the other tests, those beside the code too, and keeps helpers', () => {
  const names = ['tests/one.rs', 'tests/two.rs', 'tests/common/mod.rs', 'tests/adapter.rs'];
  const all = new Map([...names.map((file) => [file, '']), ['src/lib.rs', withTestsInside]]);
  const chosen = filesToTest({ files: all, filter: { files: ['One'] } }, rust);
  expect([...chosen.keys()]).toEqual(['tests/one.rs', 'tests/common/mod.rs', 'src/lib.rs']);
  expect(String(chosen.get('src/lib.rs').bytes)).toBe('fn f() {}\nfn h() {}\n');
});
