import { groupCount } from './draw.ts';
import { lastMet, type Attendee } from './attendee.ts';

export type Group = readonly Attendee[];

/** Each of these outweighs those after it, added up over a room. */
export const price = {
  split: 1e14,
  noLaptop: 1e13,
  repeat: 1e9,
  move: 1e8,
  trioTurn: 1e4,
  recency: 1,
};

/** How unwelcome a group is, when groups of `size` were asked for. */
export function costOf(group: Group, size: number): number {
  let cost = group.some(({ laptop }) => laptop) ? 0 : price.noLaptop;
  for (const one of group) {
    if (size === 2 && group.length === 3) cost += one.trioTurns * price.trioTurn;
    for (const other of group) {
      const round = one.index < other.index ? lastMet(one, other) : 0;
      if (round > 0) cost += price.repeat + round * price.recency;
    }
  }
  return cost;
}

/** No groups can cost less than this together. */
export function idealCost(attendees: readonly Attendee[], size: number): number {
  const laptops = attendees.filter(({ laptop }) => laptop).length;
  const withoutLaptop = Math.max(0, groupCount(attendees.length, size) - laptops);
  const turns = attendees.map(({ trioTurns }) => trioTurns).sort((a, b) => a - b);
  const trio = size === 2 && attendees.length % 2 === 1 ? turns.slice(0, 3) : [];
  return trio.reduce((sum, each) => sum + each * price.trioTurn, withoutLaptop * price.noLaptop);
}
