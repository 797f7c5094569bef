import { formatSpan, formatTime, type Color, type Recap } from '@kata/round';
import type { RoundRecap } from '@kata/workbench';
import { asText } from '../terminal/as-text.ts';
import { colors } from '../terminal/colors.ts';
import { describeRound } from './rules.ts';
import { paint } from './verdict.ts';

const glyphs: Readonly<Record<Color, string>> = { green: '▁', red: '█', broken: '░' };

export const timelineLegend = (['green', 'red', 'broken'] as const)
  .map((color) => `${paint[color](glyphs[color])} ${color}`)
  .join('  ');

/** What happened, and then the questions. There is no score. */
export function recapLines(recap: RoundRecap, columns: number): string[] {
  const [heading = '', timeline = '', facts = ''] = summaryLines(recap, columns);
  const list = (title: string, items: readonly string[]): string[] =>
    items.length > 0 ? ['', colors.bold(title), ...items.map((item) => `  ${asText(item)}`)] : [];
  return [
    heading,
    timeline,
    timelineLegend,
    facts,
    ...list('Your tests, as they appeared', recap.tests),
    ...list('To talk about', recap.questions),
  ];
}

/** Three lines: the round, its timeline and its figures. */
export function summaryLines(recap: RoundRecap, columns: number): string[] {
  const { began, played } = recap;
  return [
    colors.bold(
      `Recap: ${describeRound({ kata: recap.kata, rules: recap })}, ${formatSpan(played)} from ${formatTime(began)}`,
    ),
    drawTimeline(recap.timeline, Math.min(columns, 72)),
    factsOf(recap),
  ];
}

export function factsOf({ handovers, timeInRed, reverts, refactorings }: Recap): string {
  return [
    ...(handovers === undefined ? [] : [`Handovers: ${handovers}.`]),
    timeInRed
      ? `Time in red: typically ${formatSpan(timeInRed.typical)}, at longest ${formatSpan(timeInRed.longest)}.`
      : 'Never red.',
    ...(refactorings === undefined ? [] : [`Refactorings: ${refactorings}.`]),
    ...(reverts > 0 ? [`Reverts: ${reverts}.`] : []),
  ].join(' ');
}

/** Each stretch gets a column, however short it was, as long as there are columns enough. */
function drawTimeline(timeline: Recap['timeline'], columns: number): string {
  const total = timeline.reduce((sum, { length }) => sum + length, 0) || 1;
  const least = timeline.length <= columns ? 1 : 0;
  const scale = (columns - least * timeline.length) / total;
  let elapsed = 0;
  return timeline
    .map(({ color, length }) => {
      const width = least + Math.round((elapsed + length) * scale) - Math.round(elapsed * scale);
      elapsed += length;
      return paint[color](glyphs[color].repeat(width));
    })
    .join('');
}
