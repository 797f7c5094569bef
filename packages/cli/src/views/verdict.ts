import { drawFailure } from '@kata/laws';
import type { Files, Problem, Verdict } from '@kata/toolchain';
import type { VerdictMessage } from '@kata/workbench';
import { asLines, asText } from '../terminal/as-text.ts';
import { colors } from '../terminal/colors.ts';
import { withHints } from '../terminal/hint.ts';
import { loud } from './banners.ts';

export const paint = { green: colors.green, red: colors.red, broken: colors.yellow };

export const indent = (lines: readonly string[]): string[] =>
  lines.map((line) => line && `  ${line}`);

export const place = ({ file, line }: Pick<Problem, 'file' | 'line'>): string =>
  asText([file, line].filter(Boolean).join(':'));

/** The verdict in a word. */
export function headline({
  color,
  passing,
  failing,
  skipped,
  todo = [],
  isOneCommand,
}: Verdict): string {
  const counts = [
    ...(failing.length > 0 ? [`${failing.length} failed`] : []),
    ...(passing.length > 0 ? [`${passing.length} passed`] : []),
    ...(skipped > 0 ? [`${skipped} skipped`] : []),
    ...(todo.length > 0 ? [`${todo.length} to write`] : []),
  ];
  const ofCommand = color === 'green' ? 'the command passed' : 'the command failed';
  const summary = isOneCommand ? ofCommand : counts.join(', ');
  return `${paint[color](loud(color.toUpperCase()))} ${color === 'broken' ? '' : summary}`.trimEnd();
}

/** What broke, or the first failure with its line and diff. */
export function detailLines(
  { verdict, files, law, onlyStarterFails }: VerdictMessage,
  columns: number,
): string[] {
  const { breakage, unwritten, failing } = verdict;
  const problem = breakage ?? unwritten[0];
  if (problem) return ['', ...problemLines(problem, files)];

  const [first] = failing;
  if (!first) return [];
  const name = paint.red(`✗ ${asText(first.name)}`);
  if (law?.failure) return ['', name, ...indent(drawFailure(law.failure, columns - 2).map(asText))];
  const advice = onlyStarterFails
    ? ['', "This is the starter's test. Replace it with one of your own."]
    : [];
  return ['', name, ...indent([...problemLines(first, files), ...advice])];
}

/** The tests' names are the pair's specification. */
export const specificationLines = ({
  color,
  passing,
  todo = [],
  isOneCommand,
}: Verdict): string[] =>
  color === 'green' && !isOneCommand
    ? [
        '',
        ...passing.map((name) => `${paint.green('✓')} ${asText(name)}`),
        ...todo.map((name) => `  To write: ${asText(name)}`),
      ]
    : [];

/** What makes a verdict say less than it seems to. */
export function warningLines({ verdict, isFiltered }: VerdictMessage): string[] {
  const { skipped, warnings = [] } = verdict;
  const count = skipped === 1 ? '1 test' : `${skipped} tests`;
  const notRun = isFiltered
    ? ['You ran only some tests, so the turn stays and nothing is reverted.']
    : skipped > 0
      ? [`${count} did not run. Look for an "only" or a "skip".`]
      : [];
  return [...notRun, ...warnings].flatMap(asLines).map((line) => colors.yellow(line));
}

export const outputLines = ({ output }: Verdict): string[] =>
  output.trim() ? ['', colors.dim('Printed:'), ...indent(asLines(output.trimEnd()))] : [];

export const wholeOutput = (verdict?: Verdict): string[] =>
  verdict?.output ? asLines(verdict.output) : ['The tests printed nothing.'];

function problemLines(problem: Problem, files?: Files): string[] {
  const { message, diff, file, line = 0 } = problem;
  const source = files?.get(file ?? '')?.split('\n') ?? [];
  const code = source[line - 1]?.trim() ?? '';
  return [
    ...asLines(withHints(message)),
    ...(file ? [`${colors.cyan(place(problem))}  ${asText(code)}`] : []),
    ...(diff ? ['', ...asLines(diff).filter(Boolean).map(paintDiff)] : []),
  ];
}

const paintDiff = (line: string): string =>
  line.startsWith('-') ? paint.green(line) : line.startsWith('+') ? paint.red(line) : line;
