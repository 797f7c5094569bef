import { pairsIn, wereAskedAboutLaptops, type Draw, type Method, type Guest } from './draw.ts';
import { attendeesAfter, lastMet, type Attendee } from './attendee.ts';

/** Where a draw falls short, with people by name. */
export interface Shortfalls {
  readonly repeats: readonly { readonly names: readonly string[]; readonly round: number }[];
  readonly withoutLaptop: readonly (readonly string[])[];
}

export function shortfallsOf(
  draw: Draw,
  draws: readonly Draw[],
  people: readonly Guest[],
): Shortfalls {
  const earlier = draws.filter(({ round }) => round < draw.round);
  const attendees = new Map(
    attendeesAfter(earlier, people).map((attendee) => [attendee.id, attendee]),
  );
  const owners = new Set(people.filter(({ laptop }) => laptop).map(({ id }) => id));
  const membersOf = (group: readonly string[]): Attendee[] =>
    group.flatMap((id) => attendees.get(id) ?? []);
  return {
    repeats: draw.groups
      .flatMap((group) => pairsIn(membersOf(group)))
      .map(([one, other]) => ({ names: [one.name, other.name], round: lastMet(one, other) }))
      .filter(({ round }) => round > 0),
    withoutLaptop: draw.groups
      .filter((group) => wereAskedAboutLaptops(people) && !group.some((id) => owners.has(id)))
      .map((group) => membersOf(group).map(({ name }) => name)),
  };
}

/** The shortfalls as sentences, none when all is well. */
export function describeShortfalls(
  { repeats, withoutLaptop }: Shortfalls,
  drawnBy?: Method,
): string[] {
  const again = repeats.map(({ names, round }) => `${names.join(' and ')} (round ${round})`);
  const lacking = withoutLaptop.map((group) => group.join(' and '));
  const count = again.length === 1 ? '1 repeat' : `${again.length} repeats`;
  const why = drawnBy === 'fresh' ? ', as few and as old as could be found' : '';
  return [
    again.length > 0 && `${count}${why}: ${some(again)}.`,
    lacking.length > 0 && `Not every group has a laptop. Without one: ${some(lacking)}.`,
  ].filter((remark) => remark !== false);
}

const some = (items: readonly string[], most = 8): string =>
  items.slice(0, most).join('; ') +
  (items.length > most ? `; and ${items.length - most} more` : '');
