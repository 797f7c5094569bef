import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { Pair } from '../testing/pair.ts';

const pair = new Pair();

/** Only .ci/run promises that every tool is installed. */
async function open(run, files, skip, check) {
  if (!process.env.KATA_EVERY_LANGUAGE && spawnSync(check, { shell: true }).status !== 0)
    skip(`${check} fails`);
  for (const [file, text] of Object.entries<string>(files)) pair.kit.write(`starter/${file}`, text);
  await pair.kit.run(['kata:new', 'ping-pong', '--run', run, '--from', 'starter']);
}

const noTest = { color: 'broken', problem: { message: expect.stringContaining('No test ran') } };

test('PHPUnit', async ({ skip }) => {
  const tests = (body) => ({
    'tests/LifeTest.php': `<?php\nclass LifeTest extends PHPUnit\\Framework\\TestCase {\n${body}\n}`,
  });
  const three = (count) => `function testThree() {\n$this->assertSame(3, ${count}); }`;
  await open('phpunit --log-junit report.xml tests', tests(three(0)), skip, 'phpunit --version');
  expect(await pair.watch()).toMatchObject({ color: 'red', turn: 'A' });

  const others = 'function testRisky() {} function testLater() { $this->markTestSkipped(); }';
  expect(await pair.save(tests(three(4) + others))).toMatchObject({
    color: 'red',
    passed: 1,
    failed: 1,
    skipped: 1,
    turn: 'B',
    problem: { name: 'LifeTest > testThree', file: 'tests/LifeTest.php', line: 4 },
  });
  expect(await pair.save(tests(three(3) + others))).toMatchObject({ color: 'green', passed: 2 });
  expect(pair.files()).not.toHaveProperty(['report.xml']);
  expect(await pair.save(tests(''))).toMatchObject(noTest);
});

test('GoogleTest', { timeout: 300_000 }, async ({ skip }) => {
  const files = {
    Makefile: `test: life_test.o life.o
\tmkdir -p build && g++ $^ -lgtest_main -lgtest -pthread -o build/tests
\tbuild/tests --gtest_output=xml:build/reports/\n`,
    'life_test.cpp': `#include <gtest/gtest.h>\nint birth();
      TEST(Life, Birth) { EXPECT_EQ(3, birth()); }
      TEST(Life, Other) {}
      TEST(Life, DISABLED_Later) {}
      TEST(Life, Skipped) { GTEST_SKIP(); }`,
    'life.cpp': 'int birth() { return 4; }',
  };
  await open('make', files, skip, 'echo "#include <gtest/gtest.h>" | g++ -E -x c++ - >/dev/null');
  expect(await pair.watch()).toMatchObject({
    color: 'red',
    passed: 1,
    failed: 1,
    skipped: 2,
    problem: { name: 'Life > Birth', file: 'life_test.cpp', line: 3 },
  });
  const green = await pair.save({ 'life.cpp': 'int birth() { return 3; }' });
  expect(green).toMatchObject({ color: 'green', passed: 2 });
  // The last run's report says nothing of this one.
  expect(await pair.save({ 'life.cpp': ')(' })).toMatchObject({ color: 'red', passed: 0 });
});

describe('prove', () => {
  const tests = (body) => ({ 't/life.t': `use Test::More;\n${body}` });
  const files = { ...tests('ok(1); done_testing;'), 't/other.t': 'print "1..1\\nok 1\\n";' };

  test('with -v, it prints TAP', async ({ skip }) => {
    await open('prove -v', files, skip, 'prove --version');
    expect(await pair.watch()).toMatchObject({ color: 'green', passed: 2 });
    expect(await pair.save(tests('is(4, 3, "three"); ok(1); done_testing;'))).toMatchObject({
      color: 'red',
      passed: 2,
      failed: 1,
      problem: { name: 'three', message: expect.stringContaining("got: '4'"), line: 2 },
    });
    const subtests = 'subtest a => sub { SKIP: { skip "later", 1 } is(4, 3, "b") }; done_testing;';
    expect(await pair.save(tests(subtests))).toMatchObject({
      passed: 1,
      failed: 1,
      skipped: 1,
      problem: { name: 'a > b', message: expect.stringContaining("got: '4'") },
    });
    for (const early of ['plan tests => 2; ok(1);', 'ok(1); die;', 'ok(1); BAIL_OUT("no");'])
      expect(await pair.save(tests(early))).toMatchObject({ color: 'broken' });
  });

  test('without, there is only its exit code', async ({ skip }) => {
    await open('prove', files, skip, 'prove --version');
    const screen = await pair.run('test');
    expect(screen).toMatch(/GREEN +the command passed/);
    expect(screen).not.toMatch(/✓|1 passed/);
    expect(await pair.run('test --json')).toContain('"passed":0');
  });
});
