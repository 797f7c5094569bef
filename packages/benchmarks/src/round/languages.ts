import type { Scenario } from './saves.ts';

type Command = readonly [program: string, ...words: string[]];

/** A round of ten tests in a language, and the commands that the pair would run without the kit. */
export interface LanguageScenario extends Scenario {
  readonly title: string;
  readonly stockName: string;
  readonly stock: readonly Command[];
  /** How many times faster the watcher should be. Below 1, it may be that much slower. */
  readonly atLeast: number;
}

const ten = (test: (count: number, lives: boolean) => string): string =>
  Array.from({ length: 10 }, (_, count) => `${test(count, count === 3)}\n`).join('');

const inLanguage = (language: string): string[] => ['ping-pong', '--language', language];

interface Assertions {
  readonly imported: string;
  readonly check: (actual: string, expected: string) => string;
  readonly library?: { readonly group: string; readonly name: string };
}

function inJava(title: string, { imported, check, library }: Assertions): LanguageScenario {
  const [production, tests] = ['src/main/java/Life.java', 'src/test/java/LifeTest.java'];
  // Debian's jars name the others that they need.
  const jars = ['junit-jupiter-api', 'junit-jupiter-engine', 'junit-platform-console']
    .concat(library?.name ?? [])
    .map((name) => `/usr/share/java/${name}.jar`)
    .join(':');
  const dependencies = [{ group: 'org.junit.jupiter', name: 'junit-jupiter' }, library ?? []]
    .flat()
    .map(
      ({ group, name }) =>
        `<dependency><groupId>${group}</groupId><artifactId>${name}</artifactId><version>debian</version><scope>test</scope></dependency>`,
    );
  return {
    title,
    templates: inLanguage('java'),
    edited: production,
    files: {
      'pom.xml': `<project><modelVersion>4.0.0</modelVersion><groupId>kata</groupId><artifactId>life</artifactId><version>1</version><dependencies>${dependencies.join('')}</dependencies></project>`,
      [production]:
        'class Life { static boolean isBorn(int neighbors) { return neighbors == 3; } }\n',
      [tests]: `import static ${imported};
import org.junit.jupiter.api.Test;
class LifeTest {\n${ten((count, lives) => `@Test void with${count}() { ${check(`Life.isBorn(${count})`, String(lives))}; }`)}}`,
    },
    stockName: "javac and JUnit's console",
    stock: [
      ['javac', '-cp', jars, '-d', 'out', production, tests],
      [
        'java',
        '-cp',
        `${jars}:out`,
        'org.junit.platform.console.ConsoleLauncher',
        '-c',
        'LifeTest',
      ],
    ],
    atLeast: 15,
  };
}

export const languageScenarios: readonly LanguageScenario[] = [
  {
    title: 'Python',
    templates: inLanguage('python'),
    edited: 'life.py',
    comment: '#',
    files: {
      'life.py': 'def is_born(neighbors):\n    return neighbors == 3\n',
      'test_life.py': `from life import is_born\n${ten((count, lives) => `def test_${count}():\n    assert ${lives ? '' : 'not '}is_born(${count})`)}`,
    },
    stockName: 'pytest',
    // Whatever plugins this laptop has would slow the stock command down.
    stock: [['env', 'PYTEST_DISABLE_PLUGIN_AUTOLOAD=1', 'python3', '-m', 'pytest']],
    atLeast: 5,
  },
  inJava('Java', {
    imported: 'org.junit.jupiter.api.Assertions.*',
    check: (actual, expected) => `assertEquals(${expected}, ${actual})`,
  }),
  inJava('Java with AssertJ', {
    imported: 'org.assertj.core.api.Assertions.*',
    check: (actual, expected) => `assertThat(${actual}).isEqualTo(${expected})`,
    library: { group: 'org.assertj', name: 'assertj-core' },
  }),
  {
    title: 'Go',
    templates: inLanguage('go'),
    edited: 'life.go',
    // Go would see that a new comment leaves the program as it was.
    comment: 'var Edited =',
    files: {
      'life.go': 'package life\nfunc isBorn(neighbors int) bool { return neighbors == 3 }\n',
      'life_test.go': `package life\nimport "testing"\n${ten((count, lives) => `func TestWith${count}(t *testing.T) { if ${lives ? '!' : ''}isBorn(${count}) { t.Fail() } }`)}`,
    },
    stockName: 'go test',
    stock: [['go', 'test']],
    atLeast: 1 / 1.2,
  },
  {
    title: 'Rust',
    templates: inLanguage('rust'),
    edited: 'src/lib.rs',
    files: {
      'src/lib.rs': 'pub fn is_born(neighbors: u8) -> bool { neighbors == 3 }\n',
      'tests/life.rs': ten(
        (count, lives) =>
          `#[test] fn with_${count}() { assert_eq!(life::is_born(${count}), ${String(lives)}); }`,
      ),
    },
    stockName: 'cargo test',
    stock: [['cargo', 'test', '--offline']],
    atLeast: 1 / 1.2,
  },
  {
    title: 'Ruby',
    templates: inLanguage('ruby'),
    edited: 'lib/life.rb',
    comment: '#',
    files: {
      'lib/life.rb': 'def born?(neighbors)\n  neighbors == 3\nend\n',
      'test/life_test.rb': `require "minitest/autorun"
require_relative "../lib/life"
class LifeTest < Minitest::Test\n${ten((count, lives) => `def test_${count}; assert_equal ${String(lives)}, born?(${count}); end`)}end`,
    },
    stockName: 'ruby test/life_test.rb',
    stock: [['ruby', 'test/life_test.rb']],
    atLeast: 1 / 1.2,
  },
];
