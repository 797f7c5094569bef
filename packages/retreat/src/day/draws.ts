import type { Draw } from '../pairing/draw.ts';
import { isRound, withoutDropped } from './entries.ts';
import { newIds, type Retreat } from './retreat.ts';

/** The rounds that `kata:pairs` drew beyond the plan, or with none. */
export const extraRounds = ({ draws, entries }: Retreat): string[] =>
  Object.keys(draws).filter((id) => !entries.some((entry) => entry.id === id));

const roundIds = (retreat: Retreat): string[] => [
  ...withoutDropped(retreat.entries).flatMap((entry) => (isRound(entry) ? entry.id : [])),
  ...extraRounds(retreat),
];

/** The day's draws in order, each with the number that its round has now. */
export const drawsOf = (retreat: Retreat): Draw[] =>
  roundIds(retreat).flatMap((id, index) => {
    const draw = retreat.draws[id];
    return draw ? { ...draw, round: index + 1 } : [];
  });

export const drawOf = (retreat: Retreat, number: number): Draw | undefined =>
  drawsOf(retreat).find(({ round }) => round === number);

export function withDraw(retreat: Retreat, { round, ...draw }: Draw): Retreat {
  const ids = newIds(retreat, 'round');
  const id = roundIds(retreat)[round - 1] ?? ids.next();
  return { ...retreat, ...ids.taken(), draws: { ...retreat.draws, [id]: draw } };
}

export function withoutDraws(retreat: Retreat, ids: readonly string[]): Retreat {
  const others = Object.entries(retreat.draws).filter(([id]) => !ids.includes(id));
  return { ...retreat, draws: Object.fromEntries(others) };
}

export const withoutDraw = (retreat: Retreat, number: number): Retreat =>
  withoutDraws(retreat, roundIds(retreat).slice(number - 1, number));
