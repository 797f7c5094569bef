import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Store } from '@kata/store';
import { languageToolchain, readLanguage } from '@kata/toolchain-command';
import { expect, onTestFinished, test } from 'vitest';

const languages = fileURLToPath(new URL('../../../../katas/languages/', import.meta.url));

/** Gives a function from a snapshot to its verdict. Only .ci/run promises that every language is installed. */
async function open(name, skip) {
  const folder = mkdtempSync(join(tmpdir(), 'verdicts-'));
  const language = readLanguage(languages + (name === 'unittest' ? 'python' : name));
  writeFileSync(join(folder, 'pytest.py'), 'raise ImportError');
  const env = { ...language.env, ...(name === 'unittest' && { PYTHONPATH: folder }) };
  const toolchain = languageToolchain({ ...language, env }, { folder, store: new Store(folder) });
  onTestFinished(async () => {
    await toolchain.close();
    rmSync(folder, { recursive: true });
  });
  if (!process.env.KATA_EVERY_LANGUAGE)
    await toolchain.requireInstalled().catch((error: unknown) => skip(String(error)));
  const { signal } = new AbortController();
  return (files) => toolchain.begin({ files: new Map(Object.entries(files)), signal }).runTests();
}

const plainClasses = `
class Base:
    def test_inherited(self): assert False
class TestA(Base):
    def setup_method(self): self.cells = 1
    def test_set_up(self): assert self.cells == 1
    class TestB:
        def test_nested(self): assert False
`;
const javaTest = `class LifeTest {
  @org.junit.jupiter.params.ParameterizedTest
  @org.junit.jupiter.params.provider.ValueSource(strings = "a\\nb\\n")
  void dies(String world) {}
}`;
const goTest = (name, body) =>
  `package ${name}\nimport "testing"\nfunc Test_${name}(t *testing.T) { ${body} }`;
const goRoot = { 'go.mod': 'module life\ngo 1.21', 'life_test.go': goTest('life', '') };

test.for([
  [
    'unittest runs plain classes as pytest does',
    'unittest',
    { 'test_life.py': plainClasses },
    {
      passing: ['TestA > test_set_up'],
      failing: [{ name: 'TestA > TestB > test_nested' }, { name: 'TestA > test_inherited' }],
    },
  ],
  [
    'conftest.py may import something unwritten',
    'python',
    { 'life.py': '', 'conftest.py': 'from life import World', 'test_life.py': 'import conftest' },
    { color: 'red', unwritten: [{ file: 'conftest.py', line: 1 }] },
  ],
  [
    'a spec finds its helper, and its name may end in white space',
    'ruby',
    {
      'spec/spec_helper.rb': '',
      'spec/life_spec.rb': 'require "spec_helper"\ndescribe("Life") { it("a\\nb ") {} }',
    },
    { color: 'green', passing: ['Life > a b'] },
  ],
  [
    "a Java test's name may end in a newline",
    'java',
    { 'src/test/java/LifeTest.java': javaTest },
    { color: 'green' },
  ],
  [
    'a failure in a second Go package is placed there',
    'go',
    { ...goRoot, 'board/life_test.go': goTest('board', 't.Error("no")') },
    { failing: [{ message: 'no', file: 'board/life_test.go', line: 3 }] },
  ],
  [
    'a hang in a second Go package is a hang',
    'go',
    { ...goRoot, 'board/life_test.go': goTest('board', 'for {}') },
    { breakage: { message: expect.stringContaining('"Test_board" did not finish within 5 s') } },
  ],
])('%s', { timeout: 400_000 }, async ([, language, files, expected], { skip }) => {
  const run = await open(language, skip);
  expect(await run(files)).toMatchObject(expected);
});

test('a deleted Python package does not import', async ({ skip }) => {
  const run = await open('python', skip);
  const tests = { 'test_life.py': 'import board\ndef test_imports(): pass' };
  expect((await run({ ...tests, 'board/cells/__init__.py': '' })).color).toBe('green');
  expect((await run(tests)).color).toBe('red');
});
