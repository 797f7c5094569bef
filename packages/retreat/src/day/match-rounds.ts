import { plannedRoundSchema, type PlannedRound } from './plan.ts';

/** The same text for two rounds that say the same. */
export const lineOf = (round?: PlannedRound): string =>
  JSON.stringify(round && plannedRoundSchema.parse(round));

/**
 * Where each round has gone in an edited plan, by index. It is found if it is unchanged, if it alone
 * has its templates, or if it alone gave way to one new round between the same neighbors.
 */
export function matchRounds(
  before: readonly (PlannedRound | undefined)[],
  after: readonly PlannedRound[],
): Map<number, number> {
  const matches = new Map<number, number>();
  const [old, edited] = [before.map(lineOf), after.map(lineOf)];
  const isFree = (index: number): boolean => ![...matches.values()].includes(index);
  const match = (from: number, to: number): boolean => {
    const fits = from in old && old[from] === edited[to] && !matches.has(from) && isFree(to);
    if (fits) matches.set(from, to);
    return fits;
  };
  // The unchanged start and end go first, which tells equal lines apart.
  for (let step = 0; match(step, step);) step++;
  for (let step = 1; match(old.length - step, edited.length - step);) step++;
  for (const from of old.keys()) for (const to of edited.keys()) match(from, to);

  const lost = (): number[] => [...old.keys()].filter((from) => !matches.has(from));
  for (const from of lost()) {
    const isAlike = (round?: PlannedRound): boolean =>
      round?.templates.join() === before[from]?.templates.join();
    const [to, ...others] = [...after.keys()].filter((at) => isFree(at) && isAlike(after[at]));
    const rivals = lost().filter((at) => isAlike(before[at]));
    if (to !== undefined && others.length === 0 && rivals.length === 1) matches.set(from, to);
  }
  for (const from of lost()) {
    const previous = from === 0 ? -1 : matches.get(from - 1);
    const next = from === old.length - 1 ? edited.length : matches.get(from + 1);
    if (previous !== undefined && next === previous + 2 && isFree(previous + 1))
      matches.set(from, previous + 1);
  }
  return matches;
}
