import type { RoundEntry } from './entries.ts';
import { plannedRoundSchema, type PlannedRound } from './plan.ts';

/** The same text for two rounds that say the same. */
export const textOf = (round?: PlannedRound): string =>
  JSON.stringify(round && plannedRoundSchema.parse(round));

/** Tells a plan's round from its others, even equal ones, and from any that an edit puts in its place. */
export const lineOf = (round: PlannedRound, index: number): string => `${index} ${textOf(round)}`;

/**
 * Where each round has gone in an edited plan, by index. Unless the facilitator has said so, it is
 * found if it is unchanged, if it alone has its templates, or if it alone gave way to one new round
 * between the same neighbors.
 */
export function matchRounds(
  before: readonly RoundEntry[],
  after: readonly PlannedRound[],
): Map<number, number> {
  const lines = after.map(lineOf);
  const matches = new Map(
    before
      .map(({ answer }, from): [number, number] => [from, lines.indexOf(answer ?? '')])
      .filter(([, to]) => to >= 0),
  );
  const [old, edited] = [before.map(({ planned }) => textOf(planned)), after.map(textOf)];
  const isFree = (index: number): boolean => ![...matches.values()].includes(index);
  const lost = (): number[] =>
    [...old.keys()].filter((from) => !matches.has(from) && before[from]?.answer !== null);
  const match = (from: number, to: number): boolean => {
    const fits = old[from] === edited[to] && lost().includes(from) && isFree(to);
    if (fits) matches.set(from, to);
    return fits;
  };
  // The unchanged start and end go first, which tells equal lines apart.
  for (let step = 0; match(step, step);) step++;
  for (let step = 1; match(old.length - step, edited.length - step);) step++;
  for (const from of old.keys()) for (const to of edited.keys()) match(from, to);

  for (const from of lost()) {
    const isAlike = (round?: PlannedRound): boolean =>
      round?.templates.join() === before[from]?.planned?.templates.join();
    const [to, ...others] = [...after.keys()].filter((at) => isFree(at) && isAlike(after[at]));
    const rivals = lost().filter((at) => isAlike(before[at]?.planned));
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
