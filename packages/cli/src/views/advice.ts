import type { Rules } from '@kata/round';
import type { Advice, Problem } from '@kata/toolchain';
import type { Message } from '@kata/workbench';
import { asText } from '../terminal/as-text.ts';
import { colors } from '../terminal/colors.ts';
import { hint } from '../terminal/hint.ts';
import { coverageLines } from './coverage.ts';
import { lawsLine } from './laws.ts';
import { place } from './verdict.ts';

/** What is shown beside a verdict, with at most so many places of each kind. */
export function adviceLines(message: Message, rules: Rules, most: number): string[] {
  switch (message.type) {
    case 'constraints':
      return constraintLines(message, most);
    case 'types':
      return listed('Types', message.errors, most, 'Your editor shows them.');
    case 'laws':
      return [lawsLine(message, rules)];
    case 'coverage':
      return coverageLines(message.uncovered);
    case 'hunt':
      return [
        ...(message.justCaught.length > 0
          ? [`Caught: ${asText(message.justCaught.join('; '))}.`]
          : []),
        message.survivor
          ? `${colors.bold('A bug survives:')} ${asText(message.survivor)}`
          : 'No planted bug survives your tests.',
      ];
    default:
      return [];
  }
}

export function constraintLines(
  { violations, unparsable }: Extract<Advice, { type: 'constraints' }>,
  most: number,
): string[] {
  if (unparsable)
    return [
      `Constraints: not checked, because ${place(unparsable)} does not parse: ${asText(unparsable.message)}`,
    ];
  if (violations.length === 0) return ['Constraints: your code keeps them.'];
  const remarks = violations.map((violation) => ({
    ...violation,
    message: `${violation.message} (${violation.constraint})`,
  }));
  return listed('Constraints', remarks, most, `\`${hint('kata:lint')}\` shows all.`);
}

function listed(
  heading: string,
  problems: readonly Problem[],
  most: number,
  wayToAll: string,
): string[] {
  if (problems.length === 0) return [];
  const more = problems.length > most ? [`  and ${problems.length - most} more. ${wayToAll}`] : [];
  const lines = problems
    .slice(0, most)
    .map((problem) => `  ${colors.cyan(place(problem))} ${asText(problem.message)}`);
  return [colors.yellow(`${heading}:`), ...lines, ...more];
}
