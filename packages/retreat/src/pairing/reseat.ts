import { attendeesAfter, type Attendee } from './attendee.ts';
import { costOf, price } from './cost.ts';
import {
  groupCount,
  numbersOf,
  pairsIn,
  wereAskedAboutLaptops,
  type Draw,
  type Seating,
  type Guest,
} from './draw.ts';
import { maxSteps } from './swaps.ts';

/** A group, where it sits. */
interface Table {
  readonly number: number;
  people: Attendee[];
}

const maxEarlier = 10;

/**
 * The same groups, with the same numbers, for a changed room. People who have been seated together
 * before get those seats back. Otherwise someone moves only if they must, to bring a laptop, or to
 * avoid a repeat with one of the `others`, which are the rounds before. No pair is split for a newcomer.
 */
export function reseat(draw: Draw, people: readonly Guest[], others: readonly Draw[] = []): Draw {
  const { groups, numbers, earlier = [] } = draw;
  const wanted = idsIn([people.map(({ id }) => id)]);
  const seatings = [...earlier, { groups, numbers }];
  const known = seatings.findLast((seating) => idsIn(seating.groups) === wanted);
  const attendees = attendeesAfter(others, people);
  const byId = new Map(attendees.map((attendee) => [attendee.id, attendee]));
  const start = known ?? draw;
  const before = numbersOf(start).map((number, index) => ({
    number,
    people: (start.groups[index] ?? []).flatMap((id) => byId.get(id) ?? []),
  }));
  // Those who sit together already may stay, whether or not they have met before.
  for (const [one, other] of before.flatMap((table) => pairsIn(table.people)))
    one.lastMet[other.index] = other.lastMet[one.index] = 0;

  const hasLeavers = start.groups.flat().some((id) => !byId.has(id));
  const splitsAt = hasLeavers ? () => 0 : splitCounter(before, seatings, draw.size);
  const home = new Map(before.flatMap((table) => table.people.map((one) => [one, table.number])));
  function arrange(count: number): Table[] {
    const tables = fillTables(before, attendees, count, draw.size);
    improve(tables, (members, number) => {
      const moved = members.filter((one) => (home.get(one) ?? number) !== number);
      const splits = splitsAt({ number, people: members });
      return costOf(members, draw.size) + moved.length * price.move + splits * price.split;
    });
    return tables;
  }

  // Newcomers who would have no laptop join a group that has one.
  const lacking = (tables: Table[]): number => tables.filter((at) => laptopsAt(at) === 0).length;
  const mayJoin = !hasLeavers && wereAskedAboutLaptops(people) && lacking(before) === 0;
  let tables = arrange(tableCount(before, attendees.length, draw.size));
  while (mayJoin && lacking(tables) > 0 && tables.length > Math.max(before.length, 1))
    tables = arrange(tables.length - 1);

  return {
    ...draw,
    groups: tables.map((table) => table.people.map(({ id }) => id)),
    numbers: tables.map(({ number }) => number),
    earlier: seatings.filter((seating) => seating !== known).slice(-maxEarlier),
  };
}

const idsIn = (groups: Draw['groups']): string => groups.flat().sort().join();

/** Counts what a table has lost: members that it had need of, and two who have been a pair. */
function splitCounter(
  before: readonly Table[],
  seatings: readonly Seating[],
  size: number,
): (table: Table) => number {
  const pairs = new Set(seatings.flatMap(({ groups }) => groups.map((group) => idsIn([group]))));
  return ({ number, people }) => {
    const was = before.find((table) => table.number === number)?.people ?? [];
    const stayed = was.filter((one) => people.includes(one));
    const parted = pairsIn(was).filter(
      (two) =>
        pairs.has(idsIn([two.map(({ id }) => id)])) && !two.every((one) => stayed.includes(one)),
    );
    return Math.max(0, Math.min(size, was.length) - stayed.length) + parted.length;
  };
}

function tableCount(before: readonly Table[], headCount: number, size: number): number {
  if (headCount === 0) return 0;
  if (size === 2) return groupCount(headCount, size);
  const whole = before.filter(({ people }) => people.length >= 3);
  const loose = headCount - whole.flatMap(({ people }) => people).length;
  return Math.max(1, whole.length + Math.floor(loose / size));
}

/** Closes or opens tables to make up the count, and gives each enough people. */
function fillTables(
  before: readonly Table[],
  attendees: readonly Attendee[],
  count: number,
  size: number,
): Table[] {
  const fewest = Math.min(size, 3);
  const fullestFirst = (a: Table, b: Table): number =>
    b.people.length - a.people.length || laptopsAt(b) - laptopsAt(a);
  const tables = before
    .toSorted(fullestFirst)
    .slice(0, count)
    .map(({ number, people }) => ({ number, people: [...people] }));
  for (let number = 1; tables.length < count; number++)
    if (!tables.some((table) => table.number === number)) tables.push({ number, people: [] });

  const seated = new Set(tables.flatMap(({ people }) => people));
  const waiting = attendees.filter((one) => !seated.has(one));
  for (;;) {
    tables.sort((a, b) => fullestFirst(a, b) || b.number - a.number);
    const [fullest, emptiest] = [tables[0], tables.at(-1)];
    if (!fullest || !emptiest) break;
    const mustShare = emptiest.people.length < fewest && fullest.people.length > fewest;
    const next = waiting.shift() ?? (mustShare ? fullest.people.pop() : undefined);
    if (!next) break;
    emptiest.people.push(next);
  }
  return tables.sort((a, b) => a.number - b.number);
}

const laptopsAt = ({ people }: Table): number => people.filter(({ laptop }) => laptop).length;

/** Makes the best trade between two tables, for as long as one lowers the cost. */
function improve(tables: Table[], cost: (people: Attendee[], number: number) => number): void {
  let weighed = 0;
  for (;;) {
    let best: { gain: number; make?: () => void } = { gain: 0 };
    for (const here of tables.filter(({ people, number }) => cost(people, number) > 0)) {
      for (const there of tables.filter((table) => table !== here)) {
        const total = (ours: Attendee[], theirs: Attendee[]): number =>
          cost(ours, here.number) + cost(theirs, there.number);
        const before = total(here.people, there.people);
        for (const [ours, theirs] of trades(here.people, there.people)) {
          if ((weighed += ours.length ** 2) > maxSteps) break;
          const gain = before - total(ours, theirs);
          if (gain > best.gain)
            best = { gain, make: () => ([here.people, there.people] = [ours, theirs]) };
        }
      }
    }
    if (!best.make) return;
    best.make();
  }
}

/** Both groups after each swap of two people, and after each move to a smaller group. */
function* trades(here: Attendee[], there: Attendee[]): Generator<[Attendee[], Attendee[]]> {
  for (const [seat, one] of here.entries()) {
    if (there.length < here.length) yield [here.toSpliced(seat, 1), [...there, one]];
    for (const [otherSeat, other] of there.entries())
      yield [here.with(seat, other), there.with(otherSeat, one)];
  }
}
