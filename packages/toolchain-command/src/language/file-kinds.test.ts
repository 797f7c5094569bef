import { namedBy } from '@kata/toolchain';
import { expect, test } from 'vitest';
import { builtIn, languagesFolder } from '../testing/languages.ts';
import { languageToolchain } from '../toolchain.ts';
import { commandLanguage } from './command-language.ts';
import { fileKinds } from './file-kinds.ts';

const kindIn = (language, file) => {
  const { kindOf, output } = languageToolchain(language, {});
  return namedBy(output)(file) ? 'output' : kindOf(file);
};

test.each([
  ['python', 'life.py', 'production'],
  ['python', 'contest.py', 'production'],
  ['python', 'tests/patterns.txt', 'test'],
  ['python', 'conftest.py', 'test'],
  ['python', 'CrowdTest.py', 'test'],
  ['python', 'life_tests.py', 'test'],
  ['ruby', 'life_tests.rb', 'test'],
  ['ruby', 'lib/contest.rb', 'production'],
  ['python', 'adapter.py', 'adapter'],
  ['python', 'tests/__pycache__/', 'output'],
  ['python', 'glider.txt', 'data'],
  ['python', 'env/grid.py', 'production'],
  ['python', 'life/venv/grid.py', 'production'],
  ['go', 'testdata/glider.out', 'test'],
  ['ruby', 'lib/coverage/grid.rb', 'production'],
  ['rust', 'src/target/mod.rs', 'production'],
  ['java', 'src/main/java/build/Cell.java', 'production'],
  ['java', 'src/test/java/Patterns.java', 'test'],
  ['java', 'src/test/java/Adapter.java', 'adapter'],
  ['java', 'src/test/java/org/life/Adapter.java', 'adapter'],
  ['java', 'src/main/java/org/life/Adapter.java', 'production'],
  ['java', 'target/', 'output'],
  ['java', 'pom.xml', 'config'],
  ['go', 'cell/cell_test.go', 'test'],
  ['go', 'go.sum', 'config'],
  ['rust', 'src/life_test.rs', 'test'],
  ['rust', 'src/life_tests.rs', 'test'],
  ['rust', 'Cargo.lock', 'output'],
  ['rust', 'src/tests.rs', 'test'],
  ['ruby', 'test/test_helper.rb', 'test'],
  ['ruby', 'README.md', 'notes'],
])('in %s, %s is %s', (language, file, kind) => {
  expect(kindIn(builtIn(language), file)).toBe(kind);
});

test.each([
  ['Life.Tests/Rules.cs', 'test'],
  ['LifeTests.cs', 'test'],
  ['life_test.exs', 'test'],
  ['spec/rules.lua', 'test'],
  ['Contest.cs', 'production'],
  ['latest/special.c', 'production'],
  ['Life.Tests/Life.Tests.csproj', 'config'],
  ['gradle/wrapper/gradle-wrapper.jar', 'config'],
  ['Life/bin/Debug/', 'output'],
  ['bin/life', 'production'],
])('under --run, %s is %s', (file, kind) => {
  expect(kindIn(commandLanguage(languagesFolder, { run: 'make' }), file)).toBe(kind);
});

test.each(['checks/*.c', './checks/**', 'checks\\*.c', 'checks'])(
  '--tests %s takes the place of the usual names',
  (glob) => {
    const language = commandLanguage(languagesFolder, { run: 'make', tests: [glob] });
    expect(kindIn(language, 'checks/rules.c')).toBe('test');
    expect(kindIn(language, 'test.c')).toBe('production');
  },
);

test.each([
  '#[cfg(test)] mod tests;\n',
  '#[cfg(test)]\r\nmod tests; // Beside this file\r\n',
  '#[cfg(test)]\n#[allow(unused)]\n// Rules\n/* of Life */\npub(crate) mod tests {\n    #[test]\n    fn a() {\n    }\n}\n',
  '#[test]\nfn dies() {\n    f();\n}\n',
  '#[should_panic]\n#[test]\nfn dies() { f(); }\n',
])('in Rust, %j is a test, and the code around it is not', (tests) => {
  const text = `#[inline]\nfn f() {\n}\n${tests}fn g() {\n}\n`;
  expect(fileKinds(builtIn('rust')).testsInside('src/lib.rs', text)).toEqual([tests]);
});
