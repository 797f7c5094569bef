import type { Report, TestResult } from './test-result.ts';

const testLine = /^(not )?ok\b(?: +(\d+))?(?: +-)? *((?:\\.|[^#\\])*)(?:# *(skip|todo)?.*)?$/i;
const plans = /^1\.\.(\d+) *(#.*)?$/gm;

/** A harness ends each file with an "ok" of its own. */
const endOfFile = /^ok( +\d+ ms\b.*)?$/;

/** A bare "ok" is not enough, since many programs print one. */
export const isTap = (text: string): boolean =>
  /^(TAP version \d+|1\.\.\d+ *(#.*)?|Bail out!.*|(not )?ok \d+( - .*)?)$/m.test(text);

export const hasPlan = (text: string): boolean => text.search(plans) >= 0;

/** Reads the Test Anything Protocol. A test that has subtests counts as one. */
export function readTap(text: string): Report {
  const results: TestResult[] = [];
  const printed: string[] = [];
  for (const line of text.split(/\r?\n/).filter((line) => !endOfFile.test(line))) {
    const [isTest, not, number, name = '', directive] = testLine.exec(line) ?? [];
    const last = results.at(-1);
    if (isTest) {
      results.push({
        name: name.trim().replace(/\\([\\#])/g, '$1') || `test ${number ?? results.length + 1}`,
        status: directive ? 'skipped' : not ? 'failed' : 'passed',
      });
    } else if (last?.status === 'failed' && /^(#| {2})/.test(line)) {
      const details = `${last.details ?? ''}${line.replace(/^(# ?| {2}(---$|\.\.\.$)?)/, '')}\n`;
      results[results.length - 1] = { ...last, details };
    } else if (!/^(TAP version|\d+\.\.\d+|#)/.test(line)) printed.push(line);
  }
  return {
    results: results.map((result) => withItsComments(result, text)),
    printed: printed.join('\n'),
    whyNotWhole: whyNotWhole(text, results.length),
  };
}

/** Comments that go to the other pipe arrive anywhere, and then only the test's name in quotes tells whose they are. */
function withItsComments(result: TestResult, text: string): TestResult {
  const name = `'${result.name}'`;
  if (result.status !== 'failed' || !text.includes(name)) return result;
  const own = text.match(/(^#.*\n)+/gm)?.find((lines) => lines.split('\n')[0]?.endsWith(name));
  return own ? { ...result, details: own.replace(/^# ?/gm, '') } : result;
}

/** A harness prints a plan for each file. */
function whyNotWhole(text: string, count: number): string | undefined {
  const planned = [...text.matchAll(plans)].reduce((sum, [, tests]) => sum + Number(tests), 0);
  const [bailOut] = /^Bail out!.*/m.exec(text) ?? [];
  if (bailOut) return `The tests stopped early. ${bailOut}`;
  return hasPlan(text) && planned !== count
    ? `The tests did not keep to their plan: it says ${planned}, and ${count} ran.`
    : undefined;
}
