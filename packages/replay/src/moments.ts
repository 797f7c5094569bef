import type { Step } from '@kata/round';

/** A step worth talking about, by its index. */
export type Moment = { readonly step: number } & (
  | { readonly kind: 'longest-red'; readonly length: number }
  | { readonly kind: 'largest-step'; readonly lines: number }
  | { readonly kind: 'never-failed'; readonly test: string }
  | { readonly kind: 'no-refactoring'; readonly greens: number }
);

export interface SizedStep extends Step {
  /** How many lines it writes or changes. */
  readonly lines: number;
}

/** At most one of each kind, in the order of the round. `played` is the length of the round. */
export const momentsOf = (steps: readonly SizedStep[], played: number): Moment[] =>
  [longestRed(steps, played), largestStep(steps), neverFailed(steps), noRefactoring(steps)]
    .filter((moment) => moment !== undefined)
    .sort((one, other) => one.step - other.step);

/** As in the recap, it lasts from leaving green to being back, or to the end. */
function longestRed(steps: readonly Step[], played: number): Moment | undefined {
  const spells = runsOf(steps, ({ color }) => color === 'green')
    .filter(({ run }) => run.some(({ color }) => color === 'red'))
    .map(({ first, run }) => ({
      kind: 'longest-red' as const,
      step: first,
      length: (steps[first + run.length]?.played ?? played) - (run[0]?.played ?? 0),
    }));
  return most(spells, ({ length }) => length);
}

/** Nobody is asked to split a step that is no larger than the smallest test. */
const linesOfATest = 3;

function largestStep(steps: readonly SizedStep[]): Moment | undefined {
  const saves = steps.flatMap(({ cause, lines }, step) =>
    cause === 'save' && lines > 0 ? { kind: 'largest-step' as const, step, lines } : [],
  );
  const largest = most(saves, ({ lines }) => lines);
  return saves.length > 1 && largest && largest.lines > linesOfATest ? largest : undefined;
}

const neverFailed = (steps: readonly Step[]): Moment | undefined =>
  steps.flatMap(({ neverFailed: tests }, step) =>
    tests.map((test) => ({ kind: 'never-failed' as const, step, test })),
  )[0];

/** It points at the last green of the run, where the code has grown most. */
function noRefactoring(steps: readonly Step[]): Moment | undefined {
  // A save that only lays out green code anew is no further green.
  const isNewGreen = ({ cause, color, neverFailed: added }: Step, index: number): boolean =>
    cause === 'save' && color === 'green' && (added.length > 0 || wasRed(steps, index));
  const runs = runsOf(steps, ({ isRefactoring }) => isRefactoring).map(({ first, run }) => {
    const greens = run.flatMap((step, at) => (isNewGreen(step, first + at) ? first + at : []));
    return { kind: 'no-refactoring' as const, step: greens.at(-1) ?? 0, greens: greens.length };
  });
  return most(
    runs.filter(({ greens }) => greens > 1),
    ({ greens }) => greens,
  );
}

/** A round starts red, with the starter's test. */
const wasRed = (steps: readonly Step[], index: number): boolean =>
  steps.findLast(({ color }, at) => at < index && color !== 'broken')?.color !== 'green';

/** The stretches between the steps that end one. */
function runsOf(
  steps: readonly Step[],
  isEnd: (step: Step) => boolean,
): { first: number; run: Step[] }[] {
  const runs = [{ first: 0, run: new Array<Step>() }];
  for (const [index, step] of steps.entries()) {
    if (isEnd(step)) runs.push({ first: index + 1, run: [] });
    else runs.at(-1)?.run.push(step);
  }
  return runs;
}

/** Of equals, the first. */
const most = <Item>(items: readonly Item[], size: (item: Item) => number): Item | undefined =>
  items.toSorted((one, other) => size(other) - size(one))[0];
