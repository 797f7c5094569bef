import { RetreatError } from '../retreat-error.ts';
import { isStep } from './agenda.ts';
import { isRound, withoutDropped, type Entry } from './entries.ts';
import { moveDay } from './navigation.ts';
import { position, type Day, type Position } from './position.ts';
import { thePast } from './progress.ts';
import type { Retreat } from './retreat.ts';

/**
 * The retreat with other entries. Those that have begun must keep their places, or it throws.
 * If the day was about to begin one that is no longer next, it turns to the one that is.
 */
export function withEntries(retreat: Retreat, entries: Entry[], day: Day, now: number): Retreat {
  const changed = { ...retreat, entries };
  if (!withoutDropped(entries).some(isRound))
    throw new RetreatError('A day needs at least one round.');
  const [before, after] = [position(retreat, day), position(changed, day)];
  const past = thePast(retreat, before);
  const moved = past.find(({ id }, index) => after.entries[index]?.id !== id);
  if (moved)
    throw new RetreatError(
      `${nameOf(moved, before)} has started or is over, so it keeps its place, and nothing can come before it.`,
    );
  requireCodeToSwap(before, after);

  const { entry, kind, round } = before.current;
  const next = after.entries[past.length]?.id;
  if (entry === next || past.some(({ id }) => id === entry)) return changed;
  const hasSeenProblem = after.agenda.some(
    (slide) => slide.entry === next && slide.round.kata === round.kata && isStep(kind),
  );
  const start = after.agenda.find(
    (slide) =>
      slide.entry === next && (!hasSeenProblem || !['problem', 'rules'].includes(slide.kind)),
  );
  return start ? moveDay(changed, start, now) : changed;
}

const nameOf = ({ id, kind }: Entry, { rounds }: Position): string => {
  const round = rounds.find((each) => each.id === id);
  return round ? `Round ${round.number}` : kind === 'lunch' ? 'Lunch' : `The ${kind}`;
};

function requireCodeToSwap({ agenda, current }: Position, { rounds }: Position): void {
  const isDeleted = (round?: { id: string }): boolean =>
    agenda.some(
      ({ entry, kind, order }) => entry === round?.id && kind === 'delete' && order < current.order,
    );
  const swap = rounds.find(({ keepsCode }, index) => keepsCode && isDeleted(rounds[index - 1]));
  if (swap)
    throw new RetreatError(
      `The code of round ${swap.number - 1} has been deleted, so round ${swap.number} cannot carry on from it. Put the swap in a later round.`,
    );
}
