import type { Entry, RoundEntry } from './entries.ts';
import { textOf } from './match-rounds.ts';
import type { PlannedRound } from './plan.ts';

interface Edit {
  readonly before: readonly RoundEntry[];
  readonly after: readonly PlannedRound[];
  /** As `matchRounds` found them. */
  readonly matches: ReadonlyMap<number, number>;
  readonly past: readonly Entry[];
}

/**
 * Where a round may be in an edited plan, by index, or nowhere if there is no doubt about it.
 * A match is in doubt if a lost round said the same, or if it puts its round in another order.
 */
export function possiblePlaces(from: number, { before, after, matches, past }: Edit): number[] {
  const isOpen = (at: number): boolean =>
    before[at]?.answer === undefined && !past.some(({ id }) => id === before[at]?.id);
  const isTwin = (at: number): boolean =>
    textOf(before[at]?.planned) === textOf(before[from]?.planned);
  const keepsOrder = (at: number, place: number): boolean =>
    [...matches].every(([other, to]) => other === at || to === place || other < at === to < place);

  const found = matches.get(from);
  const isInDoubt =
    found === undefined
      ? before[from]?.answer !== null
      : isOpen(from) &&
        [...before.keys()].some(
          (at) => !matches.has(at) && isOpen(at) && isTwin(at) && keepsOrder(at, found),
        );
  if (!isInDoubt) return [];

  return [...after.keys()].filter((place) => {
    const [holder] = [...matches].find(([, to]) => to === place) ?? [];
    if (holder === undefined || holder === from) return true;
    return (
      isOpen(holder) && keepsOrder(from, place) && (isTwin(holder) || !keepsOrder(holder, place))
    );
  });
}
