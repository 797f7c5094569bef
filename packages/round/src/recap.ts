import * as z from 'zod';
import { colorSchema, type Color, type RoundEvent } from './events.ts';
import { applyEvent, type RoundState } from './round-state.ts';
import { stepsOf, type Snapshots } from './steps.ts';
import { takesTurns } from './templates/combine.ts';

export const recapSchema = z.object({
  templates: z.array(z.string()),
  played: z.number(),
  /** One stretch for each time the color changed. */
  timeline: z.array(z.object({ color: colorSchema, length: z.number() })),
  /** Missing when the round had no turns. */
  handovers: z.number().optional(),
  /** From leaving green to being back, or to the end. Missing when the round never left it. */
  timeInRed: z.object({ typical: z.number(), longest: z.number() }).optional(),
  reverts: z.number(),
  /** Saves that reworded code from green to green, with as many tests. Missing in a recap from before they were counted. */
  refactorings: z.number().optional(),
  tests: z.array(z.string()),
  questions: z.array(z.string()),
});

/** What happened in a round, without its code and without a score. */
export type Recap = z.infer<typeof recapSchema>;
type Stretch = Recap['timeline'][number];

export function recap(
  start: RoundState,
  events: readonly RoundEvent[],
  now: number,
  isReworded: (snapshots: Snapshots) => boolean,
): Recap {
  let state = start;
  const marks: { color: Color; played: number }[] = [];
  const tests = new Set<string>();
  for (const event of events) {
    state = applyEvent(state, event);
    if (event.type !== 'verdict') continue;
    if (!state.begun) continue;
    if (marks.at(-1)?.color !== event.color)
      marks.push({ color: event.color, played: state.clock.played });
    for (const name of [...event.passing, ...(event.isUnwritten ? [] : event.failing)])
      tests.add(name);
  }

  const { rules, handovers, clock } = applyEvent(state, { type: 'tick', at: now });
  const timeline = marks.map(({ color, played }, index) => ({
    color,
    length: (marks[index + 1] ?? clock).played - played,
  }));
  return {
    templates: rules.templates,
    played: clock.played,
    timeline,
    handovers: takesTurns(rules) ? handovers : undefined,
    timeInRed: timeInRed(timeline),
    reverts: events.filter((event) => event.type === 'revert' && event.files.length > 0).length,
    refactorings: stepsOf(start, events, isReworded).filter((step) => step.isRefactoring).length,
    tests: [...tests],
    questions: rules.questions,
  };
}

function timeInRed(timeline: readonly Stretch[]): Recap['timeInRed'] {
  const spells: Stretch[][] = [[]];
  for (const stretch of timeline) {
    if (stretch.color === 'green') spells.push([]);
    else spells.at(-1)?.push(stretch);
  }
  const lengths = spells
    .filter((spell) => spell.some(({ color }) => color === 'red'))
    .map((spell) => spell.reduce((sum, { length }) => sum + length, 0))
    .sort((a, b) => a - b);
  const [typical, longest] = [lengths[(lengths.length - 1) >> 1], lengths.at(-1)];
  return typical === undefined || longest === undefined ? undefined : { typical, longest };
}
