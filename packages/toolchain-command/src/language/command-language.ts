import { definitionSchema } from './definition.ts';
import { languagesWithTables, type Language } from './language.ts';

const usualTests = [
  ...['test', 'tests', 'spec', 'specs', 't', 'features', '__tests__'].map((name) => `${name}/`),
  ...['test', 'spec'].flatMap((word) =>
    [word, `${word}s`].flatMap((each) => [`${each}[-_.]*`, `*[-_.]${each}[-_.]*`, `*[-_.]${each}`]),
  ),
  ...['Test', 'Spec'].flatMap((word) => [`*${word}`, `*${word}s`, `*${word}.*`, `*${word}s.*`]),
  ...['Test[A-Z]*', '*Should.*', '*.t', '*.bats', '*.feature'],
];

const usualConfigs = `*.csproj *.fsproj *.vbproj *.sln *.slnx *.props pom.xml *.gradle *.gradle.kts
  gradle.properties gradle/ gradlew* mvnw* Makefile makefile CMakeLists.txt *.cmake meson.build
  *.toml go.mod package.json composer.json phpunit.xml* Gemfile Rakefile mix.exs *.cabal stack.yaml
  build.sbt project.clj deps.edn Package.swift pubspec.yaml`.split(/\s+/);

/** For a starter that has no .gitignore. */
const usualOutput = `target/ build/ _build/ obj/ **/bin/Debug/ **/bin/Release/ dist-newstyle/
  TestResults/ __pycache__/ node_modules/ *.o *.class *.pyc a.out .gradle/ .cache/
  .pytest_cache/ .build/ .stack-work/ .dart_tool/ .phpunit*cache`.split(/\s+/);

/** What a test may record again, such as a snapshot. Any other file may be source code. */
export const usualRecords = `*.txt *.log *.out *.csv *.json *.xml *.yaml *.yml *.md *.snap *.ambr
  *.golden *.approved.* *.received.* *.verified.* __snapshots__/ snapshots/`.split(/\s+/);

interface Options {
  /** As typed in a terminal. */
  readonly run: string;
  /** Which files are tests, in place of the usual names. */
  readonly tests?: readonly string[];
}

/** The language of `--run`: any project, judged by a command's exit code. */
export function commandLanguage(languagesFolder: string, options: Options): Language {
  const { run, tests = usualTests } = options;
  const { test, ...definition } = definitionSchema.required({ test: true }).parse({
    title: `\`${run}\``,
    files: {
      source: ['*'],
      tests: tests.map((glob) => glob.replaceAll('\\', '/').replace(/^\.\//, '/')),
      config: usualConfigs,
      output: usualOutput,
      libraries: ['node_modules', '/vendor/', '/deps/'],
    },
    test: { command: run, report: 'exit-code', seconds: 60 },
  });
  const tables = languagesWithTables(languagesFolder);
  return { ...definition, test, folder: languagesFolder, tables, isOwnCommand: true };
}
