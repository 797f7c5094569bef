import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readJunitXml } from './junit-xml.ts';
import { readTap } from './tap.ts';

const results = fc.array(
  fc.record(
    {
      name: fc.string({ minLength: 1 }).map((name) => `a${name}z`),
      status: fc.constantFrom('passed', 'failed', 'skipped'),
    },
    { noNullPrototype: true },
  ),
);

test('TAP gives back every name and status, whatever its line ends', () => {
  const line = ({ name, status }, index) =>
    `${status === 'failed' ? 'not ok' : 'ok'} ${index + 1} - ${name.replace(/[\\#]/g, '\\$&')}${status === 'skipped' ? ' # skip later' : ''}`;
  fc.assert(
    fc.property(results, fc.constantFrom('\n', '\r\n'), (all, end) => {
      expect(readTap([`1..${all.length}`, ...all.map(line)].join(end)).results).toEqual(all);
    }),
  );
});

test('JUnit XML gives back every name and status', () => {
  const inside = { passed: '', failed: '<error/>', skipped: '<skipped/>' };
  const element = ({ name, status }) =>
    `<testcase name="${name.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`)}">${inside[status]}</testcase>`;
  fc.assert(
    fc.property(results, (all) => {
      const xml = `<testsuites><testsuite>${all.map(element).join('')}</testsuite></testsuites>`;
      expect(readJunitXml(xml).results).toMatchObject(all);
    }),
  );
});

test("TAP keeps a failure's details apart from what was printed", () => {
  const tap = 'hello\nnot ok 1\n# got: 1\n  ---\n  want: 2\n  ...\nnot ok 2 later # TODO\n1..2\nok';
  expect(readTap(tap)).toEqual({
    results: [
      { name: 'test 1', status: 'failed', details: 'got: 1\n\nwant: 2\n\n' },
      { name: 'later', status: 'todo' },
    ],
    printed: 'hello',
  });
});

test.for([
  ['only skipped subtests', '    ok 1 - b # SKIP\n    1..1\nok 1 - a', ['skipped a > b']],
  ['an empty suite', "ok 1 - a\n  ---\n  type: 'suite'\n  ...", []],
  [
    'a failure two levels down',
    '        not ok 1 - c\n        ok 2 - d\n        1..2\n    not ok 1 - b\n    1..1\nnot ok 1 - a',
    ['failed a > b > c', 'passed a > b > d'],
  ],
  ["a parent's own failure", '    ok 1 - b\n    1..1\nnot ok 1 - a', ['passed a > b', 'failed a']],
  ['a parent that may fail', '    not ok 1 - b\n    1..1\nnot ok 1 - a # TODO', ['todo a']],
  ['subtests in braces', 'ok 1 - a {\n    ok 1 - b # skip\n    1..1\n}', ['skipped a > b']],
  ['an indented print', '    not ok 1\nok 1 - a', ['passed a']],
  [
    'a message that quotes TAP',
    '    not ok 1 - b\n      ---\n      error: |-\n        ok 1\n        1..1\n      ...\n    ok 2 - c\n    1..2\nnot ok 1 - a',
    ['failed a > b', 'passed a > c'],
  ],
] as const)('TAP counts the innermost tests: %s', ([, tap, expected]) => {
  const report = readTap(`${tap}\n1..1\n`);
  expect(report.results.map(({ status, name }) => `${status} ${name}`)).toEqual(expected);
  expect(report.whyNotWhole).toBeUndefined();
});
