// What the hosts share that are written for Node: they run a language's own command, and tell the kit what came of it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

/** @typedef {{ name: string, status: 'passed' | 'failed' | 'skipped', details?: string }} Result */
/** @typedef {{ file?: string, line?: number, message: string }} Problem */

/**
 * Waits for a save, and gives the text of `-t`. If the kit ends first, so does the host.
 * @returns {Promise<string>}
 */
export async function nextRequest() {
  for await (const line of createInterface(process.stdin)) {
    process.stdin.destroy();
    return line;
  }
  return process.exit();
}

/** @param {string} words */
export function tell(words) {
  process.stdout.write(`\n@kata ${words}\n`);
}

/**
 * @param {string} program
 * @param {string[]} words
 * @param {(pipe: 'stdout' | 'stderr', text: string) => void} onText
 * @returns {Promise<boolean>} Whether it succeeded.
 */
export async function run(program, words, onText) {
  const child = spawn(program, words, { stdio: ['ignore', 'pipe', 'pipe'] });
  for (const pipe of /** @type {const} */ (['stdout', 'stderr']))
    child[pipe].setEncoding('utf8').on('data', (text) => onText(pipe, String(text)));
  await once(child, 'close');
  return child.exitCode === 0;
}

/**
 * The text of each source file, by its path.
 * @param {string} ending
 * @param {RegExp} leftOut The folders that hold no tests of the pair's.
 * @returns {[string, string][]}
 */
export function sources(ending, leftOut, folder = '') {
  return readdirSync(folder || '.', { withFileTypes: true }).flatMap((entry) => {
    const path = folder + entry.name;
    if (entry.isDirectory()) return leftOut.test(path) ? [] : sources(ending, leftOut, `${path}/`);
    return entry.isFile() && path.endsWith(ending) ? [[path, readFileSync(path, 'utf8')]] : [];
  });
}

/**
 * Takes out comments or strings, and leaves every line its number.
 * @param {string} text
 * @param {RegExp} parts
 */
export const blanked = (text, parts) => text.replace(parts, (part) => part.replace(/./g, ' '));

/**
 * @param {string} text
 * @param {number} index
 */
export const lineAt = (text, index) => text.slice(0, index).split('\n').length;

/**
 * Writes the report, in TAP, and sets the exit code.
 * @param {string} report
 * @param {{ results?: Result[], problems?: Problem[], succeeded?: boolean }} outcome
 */
export function finish(report, { results = [], problems = [], succeeded = true }) {
  const lines = results.map(({ name, status, details = '' }, index) => {
    const test = `ok ${index + 1} - ${name.replace(/[\\#]/g, '\\$&')}`;
    if (status === 'failed') return `not ${test}\n${details.replace(/^/gm, '# ')}`;
    return status === 'skipped' ? `${test} # skip` : test;
  });
  writeFileSync(report, `${lines.join('\n')}\n`);
  for (const { file = '', line = 0, message } of problems)
    tell(`error ${file}:${line}: ${message.replace(/\s+/g, ' ')}`);
  const fails = problems.length > 0 || results.some(({ status }) => status === 'failed');
  process.exitCode = fails || !succeeded ? 1 : 0;
}
