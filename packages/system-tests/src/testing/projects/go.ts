import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runIn, type Project } from '../differential.ts';

const code = 'package life\n\nfunc Lives(n int) bool { return n == 3 }\n';
const file = (body: string, ...imports: string[]): string =>
  `package life\n${imports.map((path) => `import "${path}"\n`).join('')}${body}\n`;
const tests = (body: string, ...imports: string[]): string => file(body, 'testing', ...imports);
const three = 'func TestThree(t *testing.T) { if !Lives(3) { t.Error("dead") } }';
const four = 'func TestFour(t *testing.T) { if !Lives(4) { t.Error("crowded") } }';
const withTests = (body: string, ...imports: string[]): Project['files'] => ({
  'life.go': code,
  'life_test.go': tests(body, ...imports),
});
const green = withTests(three);
const requiring = (library: string): string => `module life\ngo 1.21\nrequire ${library} v1.0.0\n`;

/** The usual command passes, since it says nothing of the file. */
const passedOver = { kit: { passes: false }, usual: { passes: true, passed: 1, failed: 0 } };

const testify = 'github.com/stretchr/testify';

/** Vendors Debian's copies, as `go mod vendor` would those of the network. */
function vendorTestify(workbench: string): void {
  const versions = {
    [testify]: 'v1.0.0',
    'github.com/davecgh/go-spew': 'v1.0.0',
    'github.com/pmezard/go-difflib': 'v1.0.0',
    'gopkg.in/yaml.v3': 'v3.0.0',
  };
  const lines = Object.entries(versions).map(([path, version]) => {
    const folder = join(workbench, '../libraries', path);
    mkdirSync(folder, { recursive: true });
    cpSync(join('/usr/share/gocode/src', path), folder, { recursive: true, dereference: true });
    writeFileSync(join(folder, 'go.mod'), `module ${path}\ngo 1.21\n`);
    return `require ${path} ${version}\nreplace ${path} => ../libraries/${path}\n`;
  });
  writeFileSync(join(workbench, 'go.mod'), `module life\ngo 1.21\n${lines.join('')}`);
  const { status, stderr } = runIn(workbench, ['go', 'mod', 'vendor'], { GOPROXY: 'off' });
  if (status !== 0) throw new Error(stderr);
}

export const goProjects: Record<string, Project> = {
  'the starter': { files: {}, color: 'red', says: 'life_test.go got not yet, want written' },
  'one test of two fails': { files: withTests(`${three}\n${four}`), color: 'red', says: 'crowded' },
  'a parallel subtest has its own loop variable': {
    files: withTests(`func TestLives(t *testing.T) {
      for _, n := range []int{4, 3} {
        t.Run("n", func(t *testing.T) { t.Parallel(); if !Lives(n) { t.Error("dead with", n) } })
      }
    }`),
    color: 'red',
    says: 'dead with 4',
  },
  'a test finds its data beside its own source': {
    files: {
      ...withTests(
        `func TestGlider(t *testing.T) {
          _, source, _, _ := runtime.Caller(0)
          if _, err := os.ReadFile(filepath.Join(filepath.Dir(source), "testdata/g.txt")); err != nil { t.Fatal(err) }
        }`,
        'os',
        'path/filepath',
        'runtime',
      ),
      'testdata/g.txt': '.O.',
    },
    color: 'green',
  },
  'a range over a number': {
    files: withTests(
      'func TestRange(t *testing.T) { for range 3 { t.Run("n", TestThree) } }\n' + three,
    ),
    color: 'green',
  },
  'a parent fails although its subtest passes': {
    files: withTests(
      `${three}\nfunc TestAll(t *testing.T) { t.Run("a", TestThree); t.Error("own") }`,
    ),
    color: 'red',
    says: 'own',
  },
  'all subtests are skipped': {
    files: withTests(
      'func TestLives(t *testing.T) { t.Run("a", func(t *testing.T) { t.Skip() }) }',
    ),
    color: 'broken',
    says: 'No test ran. Write one in life_test.go.',
    differs: { kit: { passes: false }, usual: { passes: true } },
  },
  'examples, and a fuzz test with its seeds': {
    files: withTests(
      `func ExampleLives() {\n fmt.Println(Lives(4))\n // Output: true\n}
func ExampleLives_unchecked() {\n fmt.Println(Lives(4))\n}
func FuzzLives(f *testing.F) { f.Add(1); f.Add(2); f.Fuzz(func(t *testing.T, n int) { Lives(n) }) }`,
      'fmt',
    ),
    color: 'red',
    says: 'got:\nfalse\nwant:\ntrue',
  },
  'a test prints what looks like a report or an error': {
    files: withTests(
      'func TestDraws(t *testing.T) { fmt.Print("not ok 1\\npanic: no\\nlife.go:1:1: no\\n.O.\\n") }\n' +
        four,
      'fmt',
    ),
    color: 'red',
    says: 'crowded',
  },
  'a subtest panics': {
    files: withTests(`${three}
func TestEdge(t *testing.T) { t.Run("off", func(t *testing.T) { var row []int; _ = row[1] }) }
${four}\nfunc TestLast(t *testing.T) {}`),
    color: 'red',
    says: /life_test.go panic: runtime error: index[^]*TestEdge\/off panicked, so 2 tests did not run/,
  },
  'a goroutine panics': {
    files: withTests('func TestWaits(t *testing.T) { go func() { panic("lost") }(); select {} }'),
    color: 'red',
    says: 'life_test.go panic: lost',
    differs: { kit: { passes: false, passed: 0, failed: 1 }, usual: { passes: false } },
  },
  'init panics': {
    files: { ...green, 'life.go': `${code}func init() { panic("early") }` },
    color: 'broken',
    says: /life.go .*panic: early/,
  },
  'a test ends the process': {
    files: withTests('func TestExits(t *testing.T) { os.Exit(3) }', 'os'),
    color: 'broken',
    says: '"TestExits" ended the process',
  },
  'a function is not written': {
    files: withTests('func TestNext(t *testing.T) { Next() }'),
    color: 'red',
    says: 'undefined: Next',
  },
  'the code does not compile': {
    files: { ...green, 'life.go': `${code})(` },
    color: 'broken',
    says: 'life.go syntax error',
  },
  'a package without tests does not compile': {
    files: { ...green, 'board/board.go': 'package board\nfunc New() int {}' },
    color: 'broken',
    says: 'board/board.go missing return',
    differs: { kit: { passes: false }, usual: { passes: false, passed: 1, failed: 0 } },
  },
  'there is no test file': {
    files: { 'life_test.go': undefined },
    color: 'broken',
    says: 'No test ran. Write one in a new file',
    differs: { kit: { passes: false }, usual: { passes: true } },
  },
  'vet finds a fault': {
    files: withTests('func TestLogs(t *testing.T) { t.Logf("%d", "three") }'),
    color: 'broken',
    says: /life_test.go .*wrong type/,
  },
  'the package has another name than life': {
    files: {
      'adapter.go': undefined,
      'life.go': code.replace('life', 'gol'),
      'life_test.go': tests(three).replace('life', 'gol'),
    },
    color: 'green',
  },
  'a folder has two package names': {
    files: { ...green, 'life_test.go': tests(three).replace('life', 'gol') },
    color: 'broken',
    says: 'life.go says "package life", but life_test.go says "package gol"',
  },
  'two packages have a test of one name': {
    files: {
      ...green,
      'board/board_test.go': `package board_test\nimport "testing"\nfunc TestThree(t *testing.T) { t.Fatal("no") }`,
    },
    color: 'red',
    says: 'board/board_test.go no',
  },
  'a golden file': {
    files: {
      ...withTests(
        'func TestGolden(t *testing.T) { if _, err := os.ReadFile("testdata/glider.out"); err != nil { t.Fatal(err) } }',
        'os',
      ),
      'testdata/glider.out': '.O.\n',
    },
    color: 'green',
  },
  'tests that are commented out': {
    files: withTests(`${three}\n/*\n${four}\n*/\nvar sample = \`\n${four}\``),
    color: 'green',
  },
  'a build tag hides a file': {
    files: { ...green, 'crowd_test.go': `//go:build slow\n\n${tests(four)}` },
    color: 'broken',
    says: /TestFour in crowd_test.go did not run.*go:build slow/,
    differs: passedOver,
  },
  'a file of tests has another name': {
    files: { ...green, 'crowd_tests.go': tests(four) },
    color: 'broken',
    says: /crowd_tests.go did not run.*_test.go/,
    differs: passedOver,
  },
  'a folder is a module of its own': {
    files: { ...green, 'old/go.mod': 'module old', 'old/life_test.go': tests(three) },
    color: 'broken',
    says: 'old/life_test.go did not run',
    differs: passedOver,
  },
  'an import that go.mod does not name': {
    files: withTests('func TestIs(t *testing.T) { assert.True(t, true) }', `${testify}/assert`),
    color: 'red',
    says: /not written yet, or it is a library.*go get/,
  },
  'a package of the module is not written': {
    files: withTests('func TestNew(t *testing.T) { board.New() }', 'life/board'),
    color: 'red',
    says: 'There is no package life/board',
  },
  'a library that go.mod names is missing': {
    files: {
      ...withTests('func TestIs(t *testing.T) { is.New(t) }', 'example.com/checks/is'),
      'go.mod': requiring('example.com/checks'),
    },
    color: 'broken',
    says: /example.com\/checks is in go.mod.*go mod tidy/,
  },
  'a library that go.sum names too is missing': {
    files: {
      ...withTests('func TestIs(t *testing.T) { is.New(t) }', 'example.com/checks/is'),
      'go.mod': requiring('example.com/checks'),
      'go.sum': ['', '/go.mod']
        .map((part) => `example.com/checks v1.0.0${part} h1:${'A'.repeat(43)}=\n`)
        .join(''),
    },
    color: 'broken',
    says: /is in go.mod.*go mod tidy/,
  },
  'a library is missing from the vendor folder': {
    files: { ...green, 'go.mod': requiring('example.com/checks'), 'vendor/modules.txt': '' },
    color: 'broken',
    says: /example.com\/checks is in go.mod.*go mod vendor/,
  },
  'vendored testify, with a suite': {
    files: withTests(
      `type Rules struct{ suite.Suite }
func (s *Rules) TestThree() { s.True(Lives(3)) }
func (s *Rules) TestFour() { s.Equal(3, 4) }
func TestRules(t *testing.T) { suite.Run(t, new(Rules)) }`,
      `${testify}/suite`,
    ),
    prepare: vendorTestify,
    color: 'red',
    says: /life_test.go [^]*expected: 3/,
  },
};
