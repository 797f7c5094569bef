import { RetreatError } from '../retreat-error.ts';
import type { Draw, Method, Guest } from './draw.ts';
import { groupsByEnds } from './ends.ts';
import { attendeesAfter } from './attendee.ts';
import { pairsLookingAhead } from './look-ahead.ts';
import { shuffled, type Random } from './random.ts';
import { groupsBySwaps } from './swaps.ts';

export interface DrawRequest {
  readonly round: number;
  readonly by: Method;
  readonly size: number;
}

/** This round's groups, given the day's draws. If it has one already, these are others. */
export function drawRound(
  draws: readonly Draw[],
  people: readonly Guest[],
  { round, by, size }: DrawRequest,
  random: Random,
): Draw {
  if (people.length < 2) {
    throw new RetreatError(
      `It takes two to pair, and ${people.length === 1 ? 'one is' : 'nobody is'} here. Add people to the roster, or mark them present.`,
    );
  }
  const others = draws.filter((draw) => draw.round !== round);
  const attempt = (): Draw['groups'] => {
    const groups =
      by === 'ends' ? groupsByEnds(people, size, random) : fresh(others, people, size, random);
    // Any order that was left would tell who has more experience.
    return shuffled(
      groups.map((group) => shuffled(group, random).map(({ id }) => id)),
      random,
    );
  };

  // A redraw should differ from the draw it replaces, where an equally good one exists.
  const rejected = groupsKey(draws.find((draw) => draw.round === round)?.groups ?? []);
  let groups = attempt();
  for (let tries = 0; tries < 12 && groupsKey(groups) === rejected; tries++) groups = attempt();
  return { round, by, size, groups };
}

function fresh(
  others: readonly Draw[],
  people: readonly Guest[],
  size: number,
  random: Random,
): (readonly Guest[])[] {
  const attendees = attendeesAfter(others, shuffled(people, random));
  const pairs = size === 2 ? pairsLookingAhead(attendees, others.length) : undefined;
  return pairs ?? groupsBySwaps(attendees, size, random);
}

const groupsKey = (groups: Draw['groups']): string =>
  JSON.stringify(groups.map((group) => group.toSorted()).sort());
