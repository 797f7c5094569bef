// Runs `cargo test` for one save. Stable Rust has no structured report of tests.
import { finish, nextRequest, run, sources, tell } from '../../node-host.js';
import { buildProblems } from './build-problems.js';
import { leftOut } from './left-out.js';
import { readResults, startOfTest } from './read-results.js';

const [cargo = '', report = ''] = process.argv.slice(2);
const wanted = await nextRequest();
const files = sources('.rs', /^(target|vendor)$/);
const output = { stdout: '', stderr: '' };
const saidByCargo =
  /^( +(Running|Doc-tests) |error: (\w*test failed|\d+ targets? failed)| +`.*`$).*\n/gm;
/** @type {string | undefined} */
let running;
let unread = '';

tell('frameworks cargo test');
const options = ['--offline', '--workspace', '--no-fail-fast', '--message-format=short'];
const words = ['test', ...options, '--', '--show-output', '--', ...spellings()];
const succeeded = await run(cargo, words, (pipe, text) => {
  output[pipe] += text;
  if (pipe === 'stdout') follow(text);
  else if (running === undefined && /^ +Running /m.test(text)) tell('running');
});
finish(report, outcome());

/** Rust's own filter minds letter case, so it gets every spelling that the source has. */
function spellings() {
  if (!wanted) return [];
  const name = wanted.replaceAll(' ', '_');
  const pattern = new RegExp(name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'), 'gi');
  const found = files.flatMap(([, text]) => text.match(pattern) ?? []);
  return [...new Set([wanted, name.toLowerCase(), ...found])];
}

/** @param {string} text A test's line is not ended until the test is. */
function follow(text) {
  const lines = (unread + text).split('\n');
  unread = (lines.at(-1) ?? '').slice(0, 1000);
  for (const line of lines) {
    const name = line.startsWith('test result: ')
      ? undefined
      : (startOfTest.exec(line)?.[1] ?? running);
    // Doc tests are compiled after the others have run.
    if (name !== running) tell(name === undefined ? 'building' : `running ${name}`);
    running = name;
  }
}

function outcome() {
  const [build = '', afterBuild] = output.stderr.split(/^ +Finished .*\n/m);
  if (afterBuild === undefined) return { problems: buildProblems(build, new Map(files)) };

  const { results, printed, unfinished } = readResults(output.stdout);
  tell(unfinished === undefined ? 'building' : `running ${unfinished}`);
  process.stdout.write(`${printed}${afterBuild.replace(saidByCargo, '').trimEnd()}`);
  if (unfinished !== undefined) return { succeeded: false };
  if (wanted) return { results, succeeded };

  const programs = afterBuild.match(/(?<=^ +Running .* \().*(?=\)$)/gm) ?? [];
  const { problems, skipped } = leftOut(files, programs, results);
  return { results: [...results, ...skipped], problems, succeeded };
}
