import type { TextReport } from '../language/definition.ts';
import { matches, without } from '../language/matches.ts';
import type { Report, TestResult } from './test-result.ts';

/** Reads what a test command prints for people, by a definition's patterns. */
export function readText(patterns: TextReport, output: string): Report {
  const sections = matches(patterns.details, output);
  const named = (status: 'passed' | 'failed' | 'skipped'): TestResult[] =>
    matches(patterns[status], output).map(({ name = '' }) => ({ name, status }));

  function explained(test: TestResult): TestResult {
    const own = sections.filter(({ name }) => name === test.name);
    const details = own.map(({ text }) => text).join('');
    const lines = matches(patterns.message, details).map(({ text }) => text);
    return { ...test, details, message: lines.join('\n').trim() };
  }

  const failed = named('failed').map(explained);
  const failsForASubtest = ({ name, message }: TestResult): boolean =>
    !message && failed.some((other) => other.name.startsWith(`${name}/`));
  return {
    results: [
      ...named('passed'),
      ...failed.filter((test) => !failsForASubtest(test)),
      ...named('skipped'),
    ],
    printed: sections
      .map(({ text = '' }) => without(patterns.message, text).trim())
      .filter(Boolean)
      .join('\n'),
  };
}
