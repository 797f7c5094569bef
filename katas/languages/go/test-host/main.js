// Runs `go test -json` for one save.
import { finish, nextRequest, run, tell } from '../../node-host.js';
import { buildProblems } from './build-problems.js';
import { declaredTests } from './declared-tests.js';
import { readModule } from './module.js';
import { PackageRun } from './package-run.js';

/** @typedef {import('./declared-tests.js').Declared} Declared */

const [go = '', version = '', report = ''] = process.argv.slice(2);
// Go puts underscores for the spaces in a subtest's name.
const wanted = (await nextRequest()).toLowerCase().replaceAll(' ', '_');
const module = readModule();
const declared = declaredTests();
/** @type {Map<string, PackageRun>} */
const packages = new Map();
let [unread, buildOutput] = ['', ''];

tell(`frameworks go test ${version}`);
const succeeded = await run(go, command(), (pipe, text) => {
  if (pipe === 'stderr') buildOutput += text;
  else {
    const lines = (unread + text).split('\n');
    unread = lines.pop() ?? '';
    lines.forEach(hear);
  }
});
finish(report, outcome());

function command() {
  // The subtests' names are known only once their parents run.
  const chosen = declared.filter(({ name, mayHaveSubtests }) => mayHaveSubtests || isWanted(name));
  const filter = wanted ? [`-run=^(${chosen.map(({ name }) => name).join('|')})$`] : [];
  // With -bench, which here matches nothing, Go tests one package at a time and holds back no output.
  return [
    'test',
    '-json',
    '-count=1',
    '-fullpath',
    '-bench=^$',
    '-buildvcs=false',
    ...filter,
    './...',
  ];
}

/** @param {string} name */
function isWanted(name) {
  return name.toLowerCase().includes(wanted);
}

/** @param {string} line Before Go 1.24, a build's output is not JSON. */
function hear(line) {
  /** @type {unknown} */
  const parsed = line.startsWith('{') ? JSON.parse(line) : { Output: `${line}\n` };
  const event = /** @type {import('./package-run.js').Event} */ (parsed);
  if (!event.Package) buildOutput += event.Output ?? '';
  else {
    const tests = packages.get(event.Package) ?? new PackageRun(module.path);
    packages.set(event.Package, tests);
    tests.hear(event);
  }
}

function outcome() {
  const runs = [...packages.values()];
  const isBuilt =
    succeeded || (runs.some((tests) => tests.hasFailed) && runs.every((tests) => tests.isBuilt));
  if (/matched no packages/.test(buildOutput) && declared.length === 0) return {};
  if (!isBuilt || /\[(build|setup) failed\]/.test(buildOutput))
    return { problems: buildProblems(buildOutput, module) };

  const unfinished = runs.find((tests) => tests.unfinished)?.unfinished;
  if (unfinished) {
    tell(`running ${unfinished.name}`);
    process.stdout.write(unfinished.printed);
    return { succeeded: false };
  }

  const notRun = declared.filter((test) => isWanted(test.name) && !runOf(test)?.hasRun(test));
  const blamed = runs.flatMap((tests) => tests.panicked ?? []);
  const stopped = notRun.filter((test) => runOf(test)?.panicked).length;
  const count = runs.reduce((sum, tests) => sum + tests.interrupted.length, stopped);
  if (count > 0)
    tell(
      `notice ${blamed.join(' and ')} panicked, so ${count} ${count === 1 ? 'test' : 'tests'} did not run.`,
    );

  const hidden = notRun.filter((test) => !runOf(test)?.panicked).map(asProblem);
  return {
    results: runs
      .flatMap((tests) => tests.results())
      .filter(({ name }) => isWanted(name) || blamed.includes(name)),
    problems: [...runs.flatMap((tests) => tests.problem() ?? []), ...hidden],
  };
}

/** @param {Declared} test */
function runOf({ file }) {
  return packages.get([module.path, ...file.split('/').slice(0, -1)].join('/'));
}

/** @param {Declared} test */
function asProblem({ name, file, line, whyHidden }) {
  return { file, line, message: `${name} in ${file} did not run. ${whyHidden}` };
}
