import type { Report, TestResult } from './test-result.ts';

const testLine = /^(not )?ok\b(?: +(\d+))?(?: +-)? *((?:\\.|[^#\\])*)(?:# *(skip|todo)?.*)?$/i;

/** Reads the Test Anything Protocol. A test that has subtests counts as one. */
export function readTap(text: string): Report {
  const results: TestResult[] = [];
  const printed: string[] = [];
  for (const line of text.split(/\r?\n/)) {
    const [isTest, not, number, name = '', directive] = testLine.exec(line) ?? [];
    const last = results.at(-1);
    // A harness ends each file with an "ok" of its own.
    if (isTest && line !== 'ok') {
      results.push({
        name: name.trim().replace(/\\([\\#])/g, '$1') || `test ${number ?? results.length + 1}`,
        status: directive ? 'skipped' : not ? 'failed' : 'passed',
      });
    } else if (last?.status === 'failed' && /^(#| {2})/.test(line)) {
      const details = `${last.details ?? ''}${line.replace(/^(# ?| {2}(---$|\.\.\.$)?)/, '')}\n`;
      results[results.length - 1] = { ...last, details };
    } else if (!/^(ok$|TAP version|\d+\.\.\d+|#)/.test(line)) printed.push(line);
  }
  return { results, printed: printed.join('\n') };
}
