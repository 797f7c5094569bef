import { drawFailure, type LawResult } from '@kata/laws';
import { traitsOf, type Rules } from '@kata/round';
import type { Problem } from '@kata/toolchain';
import type { LawsMessage } from '@kata/workbench';
import { asLines, asText } from '../terminal/as-text.ts';
import { hint } from '../terminal/hint.ts';
import { indent, paint, place } from './verdict.ts';

/** Such a law has found no mistake. */
const isOutOfTime = ({ failure }: LawResult): boolean => failure?.timedOut === true;

const firstFailed = (laws: readonly LawResult[]): LawResult | undefined =>
  laws.find((law) => law.status === 'failed' && !isOutOfTime(law)) ?? laws.find(isOutOfTime);

const unloadable = (problem: Problem): string =>
  `the adapter does not load. ${[place(problem), asLines(problem.message)[0]].filter(Boolean).join(': ')}`;

/** The watcher's one line. In `evil-coder`, what slips through is a secret until someone asks. */
export function lawsLine({ laws, problem }: LawsMessage, rules: Rules): string {
  if (problem) return `Laws: ${unloadable(problem)}`;
  const failed = firstFailed(laws);
  if (!failed)
    return `Laws: your solution passes all ${laws.filter(({ status }) => status === 'passed').length} checks of the rules.`;
  if (isOutOfTime(failed))
    return `Laws: "${asText(failed.name)}" ran out of time. \`${hint('kata:verify')}\` shows more.`;
  if (traitsOf(rules).hidesCounterexample)
    return 'Laws: something slips through the tests. Press e to see it.';
  return `Laws: "${asText(failed.name)}" fails. \`${hint('kata:verify')}\` shows how.`;
}

/** The smallest case that the code gets wrong. */
export function counterexampleLines(message: LawsMessage | undefined, columns: number): string[] {
  if (!message)
    return ['To see what slips through the tests, first export something from the adapter.'];
  if (message.problem) return [`Laws: ${unloadable(message.problem)}`];
  const failed = firstFailed(message.laws);
  return failed
    ? failureLines(failed, columns)
    : ['Nothing slips through: your solution passes every check of the rules.'];
}

/** Every law, then the first failure in full, with a test to paste. */
export function verifyLines({ laws, problem }: LawsMessage, columns: number): string[] {
  if (problem) return [`Laws: ${unloadable(problem)}`];
  if (laws.every(({ status }) => status === 'skipped')) {
    const wanted = [...new Set(laws.flatMap(({ missing = [] }) => missing))].join(', ');
    return [
      `No law ran, because the adapter in katas/workbench has none of these named exports: ${wanted}.`,
    ];
  }
  const marks = {
    passed: paint.green('✓ passed '),
    failed: paint.red('✗ failed '),
    skipped: '- skipped',
  };
  const failed = firstFailed(laws);
  const example = failed?.failure?.example;
  return [
    ...laws.map((law) => {
      const { name, status, missing } = law;
      if (isOutOfTime(law))
        return `${paint.broken('? unknown')}  ${asText(name)} (ran out of time)`;
      return `${marks[status]}  ${asText(name)}${missing ? ` (needs ${missing.join(', ')})` : ''}`;
    }),
    ...(failed ? ['', ...failureLines(failed, columns)] : []),
    ...(example ? ['', 'As a test to paste:', '', ...asLines(example)] : []),
  ];
}

const failureLines = ({ name, failure }: LawResult, columns: number): string[] => [
  failure?.timedOut
    ? paint.broken(`? ${asText(name)} ran out of time`)
    : paint.red(`✗ ${asText(name)}`),
  ...indent(failure ? drawFailure(failure, columns - 2).map(asText) : []),
];
