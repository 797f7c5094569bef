// Cargo says nothing of a test that it leaves out, so the source must tell which there are.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { blanked, lineAt } from '../../node-host.js';

/** @typedef {import('../../node-host.js').Result} Result */
/** @typedef {import('../../node-host.js').Problem} Problem */

const commentsAndStrings = /\/\/.*|\/\*[^]*?\*\/|\bb?r(#*)"[^]*?"\1|"(\\[^]|[^"\\])*"|'\\?"'/g;
const declaration = /#\[(?:\w+::)*(?:test|rstest|test_case)\b[^]*?\bfn\s+(?:r#)?([^\s(<]+)/g;

/**
 * A file none of whose tests ran is a problem. In any other, a test that did not run counts as skipped.
 * @param {[string, string][]} files
 * @param {string[]} programs The test programs that ran.
 * @param {Result[]} results
 */
export function leftOut(files, programs, results) {
  const compiled = new Set(programs.flatMap(sourcesOf));
  const names = new Set(results.flatMap(({ name }) => name.replaceAll('r#', '').split('::')));
  /** @type {{ problems: Problem[], skipped: Result[] }} */
  const found = { problems: [], skipped: [] };
  for (const [file, text] of files) {
    const tests = testsIn(text);
    const isCompiled = compiled.has(resolve(file));
    const missing = tests.filter(({ name }) => !isCompiled || !names.has(name));
    const [first] = missing;
    if (first && missing.length === tests.length) {
      const message = `The tests in ${file} did not run. ${wayOut(file, isCompiled)}`;
      found.problems.push({ file, line: first.line, message });
    } else for (const { name } of missing) found.skipped.push({ name, status: 'skipped' });
  }
  return found;
}

/** @param {string} text A test in a macro gets its name elsewhere. */
function testsIn(text) {
  return [...blanked(text, commentsAndStrings).matchAll(declaration)]
    .map(({ 1: name = '', index }) => ({ name, line: lineAt(text, index) }))
    .filter(({ name }) => !/[$[]/.test(name));
}

/** @param {string} program Beside it, the compiler lists the files that it read. */
function sourcesOf(program) {
  const list = `${program.replace(/\.exe$/, '')}.d`;
  const paths = existsSync(list) ? readFileSync(list, 'utf8').match(/^.+(?=:$)/gm) : [];
  return (paths ?? []).map((path) => resolve(path.replaceAll('\\ ', ' ')));
}

/**
 * @param {string} file
 * @param {boolean} isCompiled
 */
function wayOut(file, isCompiled) {
  if (isCompiled) return 'Look for a #[cfg] that hides them, or a function that they stand in.';
  const [, name = ''] = /([^/]+?)(?:\/mod)?\.rs$/.exec(file) ?? [];
  return `Add the line \`mod ${name};\` to the module above it, such as src/lib.rs, or move the file directly into tests/.`;
}
