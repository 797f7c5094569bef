import type { Step } from '@kata/round';
import type { Replay } from '@kata/workbench';
import { diffsOf, isChanged, type FileDiff, type Line } from './diff.ts';
import { momentsOf, type Moment } from './moments.ts';

export interface ShownDiff extends FileDiff {
  /** How many changed lines there was no room for. */
  readonly leftOut: number;
}

export interface StepView extends Omit<Step, 'before' | 'after' | 'neverFailed'> {
  /** Missing where the history lacks the files. */
  readonly diffs?: readonly ShownDiff[];
}

/** All that the page shows, as plain data. */
export interface View extends Omit<Replay, 'steps' | 'locale'> {
  readonly steps: readonly StepView[];
  readonly moments: readonly Moment[];
}

/** Nobody reads more in a retrospective, and a recorded output may be far longer. */
const most = { lines: 300, characters: 300 };

export function viewOf({ kata, templates, began, played, steps }: Omit<Replay, 'locale'>): View {
  const sized = steps.map(({ changes, ...step }) => {
    const diffs = changes?.flatMap(diffsOf);
    // Data and configs are mostly written by tools.
    const typed = diffs?.filter(({ part }) => part !== 'other') ?? [];
    const written = typed.flatMap(({ hunks }) => hunks.flat()).filter(([sign]) => sign === '+');
    return { ...step, diffs, lines: written.length };
  });
  return {
    kata,
    templates,
    began,
    played,
    moments: momentsOf(sized, played),
    steps: sized.map((step) => ({ ...step, diffs: step.diffs?.map(shortened) })),
  };
}

const countChanged = (hunks: FileDiff['hunks']): number => hunks.flat().filter(isChanged).length;

function shortened(diff: FileDiff): ShownDiff {
  let room = most.lines;
  const hunks = diff.hunks
    .map((lines) => {
      const shown = lines.slice(0, room).map(shortLine);
      room -= shown.length;
      return shown;
    })
    .filter((lines) => lines.length > 0);
  return { ...diff, hunks, leftOut: countChanged(diff.hunks) - countChanged(hunks) };
}

const shortLine = ([sign, number, text]: Line): Line => [
  sign,
  number,
  text.length > most.characters ? `${text.slice(0, most.characters)}…` : text,
];
