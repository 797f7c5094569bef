import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { commandLanguage } from '../language/command-language.ts';
import { parseDefinition } from '../language/definition.ts';
import { builtIn, languagesFolder } from '../testing/languages.ts';
import { filesToTest } from './files-to-test.ts';
import { firstPlace } from './problems.ts';
import { toVerdict } from './to-verdict.ts';

const withTestsInside =
  'fn f() {}\n#[cfg(test)]\nmod tests {\n    #[test] fn t() { g(); }\n}\nfn h() {}\n';
const files = new Map([
  ...['life.go', 'life_test.go', 'src/test/LifeTest.java', 'case.py'].map((file) => [file, '']),
  ['test_life.py', ''],
  ['src/lib.rs', withTestsInside],
]);
const [go, rust, java, python] = ['go', 'rust', 'java', 'python'].map(builtIn);
const verdict = (language, run) =>
  toVerdict(language, { ending: 'finished', code: 1, output: '', files, limit: 5000, ...run });

test.each([
  [go, '@kata error life_test.go:6: undefined: next', 'red'],
  [go, '@kata error life.go:6: undefined: next', 'broken'],
  [go, '@kata error life_test.go:6: undefined: a\n@kata error life_test.go:7: no return', 'broken'],
  [go, '@kata error life_test.go:6: too many values in struct literal of type Cell', 'red'],
  [go, '@kata error life_test.go:6: Cell does not implement Rule (missing method Next)', 'red'],
  [go, '@kata error :0: no non-test Go files in board', 'red'],
  [python, '@kata error test_life.py:1: AttributeError: ALIVE', 'red'],
  [java, '@kata error src/test/LifeTest.java:1: package org.coderetreat does not exist', 'red'],
  [rust, '@kata error src/lib.rs:4: error[E0425]: in any words', 'red'],
  [rust, '@kata error src/lib.rs:6: error[E0425]: in any words', 'broken'],
  [java, '@kata error src/test/LifeTest.java:1: cannot find symbol', 'red'],
  [java, '@kata error src/test/LifeTest.java:1: incompatible types', 'broken'],
])('only a test of something unwritten is red without compiling: %#', (language, output, color) => {
  expect(verdict(language, { output }).color).toBe(color);
});

test("a definition's patterns read a report that is written for people", () => {
  const { test } = parseDefinition(
    `title: Mine
files: { source: ['*.go'] }
test:
  command: [mine]
  report:
    passed: '^PASS (?<name>.+)'
    failed: '^FAIL (?<name>.+)'
    details: '^RUN (?<name>.+)\\n(?<text>[^]*?)(?=^(RUN|PASS|FAIL))'
    message: '^ +\\S+ (?<text>.*)'`,
    'mine.yaml',
  );
  const output = 'RUN a/b\nhello\n  life_test.go:9: got true\nFAIL a/b\nFAIL a\nPASS c\n';
  expect(verdict({ ...go, test }, { output })).toMatchObject({
    passing: ['c'],
    failing: [{ name: 'a/b', message: 'got true', file: 'life_test.go', line: 9 }],
    output: 'hello',
  });
});

test('a test that ends the process is broken, even with exit code 0', () => {
  const output = 'ok 1 - one\n';
  expect(verdict(rust, { code: 0, output, running: 'two' }).breakage?.message).toBe(
    'The test "two" ended the process that was running it.',
  );
});

test('nothing is green without a passing test, or with a failing command', () => {
  fc.assert(
    fc.property(fc.constantFrom(go, rust, java), fc.string(), (language, output) => {
      expect(verdict(language, { code: 0, output })).toMatchObject({ lacksTests: true });
      const passes = `${output}\nok 1\n`;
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
  [{ code: 0, output: 'ok  \tlife\t0.1s\nok 3 files checked\n' }, 'green'],
  [{ code: 0, output: '1..1\nnot ok 1\n' }, 'red'],
  [{ code: 0, output: '1..0 # skip\n' }, 'broken'],
  [{ code: 0, output: '1..2\nok 1\n' }, 'broken'],
  [{ code: 0, output: 'ok 1 - and no plan\n' }, 'broken'],
  [{ code: 0, output: '1..1\nok 1\nBail out!\n' }, 'broken'],
  [{ code: 0, reports: ['<testsuites/>'] }, 'broken'],
  [{ code: 139, output: '1..2\nnot ok 1\n' }, 'broken'],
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
  const all = new Map([...names.map((file) => [file, '#[test]']), ['src/lib.rs', withTestsInside]]);
  const chosen = filesToTest({ files: all, filter: { files: ['One'] } }, rust);
  expect([...chosen.keys()]).toEqual(['tests/one.rs', 'tests/common/mod.rs', 'src/lib.rs']);
  expect(String(chosen.get('src/lib.rs').bytes)).toBe('fn f() {}\nfn h() {}\n');
});

test('with no test, the hint names a file that exists', () => {
  const hint = (files) => verdict(go, { code: 0, files }).breakage?.message;
  expect(hint(files)).toBe('No test ran. Write one in life_test.go.');
  expect(hint(new Map())).toBe('No test ran. Write one in a new file, such as *_test.go.');
});
