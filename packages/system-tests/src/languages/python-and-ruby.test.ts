// Their hosts start ahead of a save, so each of these changes something that a host has already read.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { samples } from '../testing/languages.ts';
import { Pair } from '../testing/pair.ts';

const pair = new Pair();
const [python, ruby] = samples;

async function saveToWaitingHost(files) {
  await sleep(1500);
  return pair.save(files);
}

const saying = (text: string) => ({ problem: { message: expect.stringContaining(text) } });

const lawStatuses = async () =>
  new Set(
    JSON.parse((await pair.kit.run(['kata:verify', '--json'])).stdout).laws.map(
      ({ status }) => status,
    ),
  );

describe.runIf(process.env.KATA_EVERY_LANGUAGE)('Python', () => {
  test('new settings, a new conftest.py and a new environment each count at once', async () => {
    await pair.run('kata:new free --language python');
    pair.write({ 'src/rule.py': '', 'test_life.py': 'import rule\ndef test_it(count): pass\n' });
    expect(await pair.watch('--timeout', '60')).toMatchObject(saying("No module named 'rule'"));
    expect(await saveToWaitingHost({ 'pytest.ini': '[pytest]\npythonpath = src\n' })).toMatchObject(
      saying("fixture 'count' not found"),
    );
    const fixture = 'import pytest\n@pytest.fixture\ndef count(): pass\n';
    expect(await saveToWaitingHost({ 'conftest.py': fixture })).toMatchObject({ color: 'green' });

    execFileSync('python3', ['-m', 'venv', '--without-pip', pair.path('env')]);
    expect(await saveToWaitingHost({ 'test_life.py': 'import pytest\n' })).toMatchObject(
      saying('env/bin/python -m pip install pytest'),
    );
  });

  test('with -x and subtests, a second failing test is seen, and -t chooses', async () => {
    await pair.run('kata:new free --language python');
    const failing = (name: string): string =>
      `def test_${name}(self):\n  for n in (1, 2):\n   with self.subTest(n): self.fail()\n`;
    pair.write({
      'pytest.ini': '[pytest]\naddopts = -x\n',
      'test_life.py': `import unittest\nclass A(unittest.TestCase):\n ${failing('a')} ${failing('b')}`,
    });
    const output = async (...words) => (await pair.kit.run(['test', '--json', ...words])).stdout;
    expect(await output()).toContain('"passed":0,"failed":2');
    expect(await output('-t', 'test_b')).toContain('"passed":0,"failed":1');
  });

  test.for([
    ['pytest.ini', '[pytest]\npythonpath = src\n'],
    ['conftest.py', 'import sys\nsys.path.insert(0, "src")\n'],
    ['src/test_rules.py', 'def test_it(): pass\n'],
  ])('the adapter has the import path that %s gives the tests', async ([file, text]) => {
    await pair.run('kata:new free --language python');
    pair.write({
      [file]: text,
      'src/rules.py': python.life(3),
      'adapter.py': 'from rules import lives, next\n',
    });
    expect(await lawStatuses()).toEqual(new Set(['passed']));
  });
});

describe.runIf(process.env.KATA_EVERY_LANGUAGE)('Ruby', () => {
  test('a new framework and a new Gemfile each count at once', async () => {
    await pair.run('kata:new free --language ruby');
    expect(await pair.watch('--timeout', '60')).toMatchObject({ color: 'red', failed: 1 });
    const specs = 'describe("a cell") { it("lives") { expect(1).to eq 1 }; it("dies") {} }\n';
    expect(
      await saveToWaitingHost({ 'test/life_test.rb': '', 'spec/life_spec.rb': specs }),
    ).toMatchObject({ color: 'green', passed: 2 });
    expect(await pair.run('test -t lives --json')).toContain('"color":"green","passed":1');

    expect(await saveToWaitingHost({ 'test/life_test.rb': 'require "rantly"\n' })).toMatchObject({
      color: 'red',
    });
    expect(await saveToWaitingHost({ Gemfile: 'gem "rantly"\n' })).toMatchObject({
      color: 'broken',
    });
  });

  test('the adapter has the load path that .rspec gives the tests', async () => {
    await pair.run('kata:new free --language ruby');
    pair.write({
      '.rspec': '-I src\n',
      'src/rules.rb': ruby.life(3),
      'adapter.rb': 'require "rules"\n',
    });
    expect(await lawStatuses()).toEqual(new Set(['passed']));
  });
});
