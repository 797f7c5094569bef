import { distance } from 'fastest-levenshtein';
import type { Seating } from '../pairing/draw.ts';
import { nameKey } from '../roster/person.ts';
import { changeGuest, nameOf } from './guests.ts';
import { newIds, type Retreat, type StoredGuest } from './retreat.ts';

/** Gives each new name in the roster an id. Where it may be a corrected name, it leaves a question. */
export function followRoster(retreat: Retreat): Retreat {
  const names = new Map(retreat.people.map(({ name }) => [nameKey(name), name]));
  const isHere = ({ isListed, isTyped }: StoredGuest): boolean => (isListed ?? isTyped) === true;
  // Of two with one name, the one who has left gives way.
  const known = new Map(
    retreat.guests
      .toSorted((a, b) => Number(isHere(a)) - Number(isHere(b)))
      .map((guest) => [nameKey(guest.name), guest.id]),
  );
  const followed = retreat.guests.map((guest) => {
    const key = nameKey(guest.name);
    const name = known.get(key) === guest.id ? names.get(key) : undefined;
    return { ...guest, name: name ?? guest.name, isListed: name === undefined ? undefined : true };
  });

  const ids = newIds(retreat, 'guest');
  const newcomers = [...names]
    .filter(([key]) => !known.has(key))
    .map(([, name]): StoredGuest => ({ id: ids.next(), name, isListed: true }));
  const justLeft = followed.filter((now, at) => retreat.guests[at]?.isListed && !now.isListed);
  const isOneForOne = justLeft.length === 1 && newcomers.length === 1;

  const gone = followed.filter((guest) => !isHere(guest));
  for (const former of newcomers.length > 0 ? gone.filter((each) => matters(each, retreat)) : []) {
    const [nearest] = newcomers
      .filter(({ mayBe }) => !mayBe)
      .toSorted((a, b) => difference(a, former) - difference(b, former));
    if (
      !nearest ||
      !(difference(nearest, former) <= 0.5 || (isOneForOne && justLeft[0] === former))
    )
      continue;
    // Until the facilitator answers, nobody who may be absent gets a seat.
    // An editor may save a name half typed, so a question that is still open is handed on.
    Object.assign(nearest, { mayBe: former.mayBe ?? former.id, isAbsent: former.isAbsent });
  }
  const changed = { ...retreat, ...ids.taken(), guests: [...followed, ...newcomers] };
  return changed.guests
    .filter(({ mayBe }) => mayBe && !gone.some(({ id }) => id === mayBe))
    .reduce((day, { id }) => answerSamePerson(day, id, false), changed);
}

/** Someone who is still a row, but has canceled, was not renamed. Nor is there anything to keep of most others. */
const matters = (
  { id, name, isAbsent, mayBe }: StoredGuest,
  { draws, leftOut = [] }: Retreat,
): boolean =>
  !leftOut.some(({ person }) => nameKey(person.name) === nameKey(name)) &&
  (isAbsent ?? Object.values(draws).some(({ groups }) => groups.flat().includes(mayBe ?? id)));

/** From 0 for the same name, or one that holds the other, to 1 for two with nothing in common. */
function difference(one: StoredGuest, other: StoredGuest): number {
  const [a, b] = [nameKey(one.name), nameKey(other.name)];
  const isPart = ` ${a} `.includes(` ${b} `) || ` ${b} `.includes(` ${a} `);
  return isPart ? 0 : distance(a, b) / Math.max(a.length, b.length);
}

export interface NameQuestion {
  readonly guest: string;
  readonly name: string;
  readonly formerName: string;
  /** The answer decides whether they get a seat. */
  readonly isAbsent: boolean;
}

export const nameQuestions = (retreat: Retreat): NameQuestion[] =>
  retreat.guests.flatMap(({ id, name, mayBe, isListed, isAbsent = false }) =>
    mayBe && isListed ? { guest: id, name, formerName: nameOf(retreat, mayBe), isAbsent } : [],
  );

/** If they are one person, they keep their id, their groups and their absence under the new name. */
export function answerSamePerson(retreat: Retreat, id: string, isSame: boolean): Retreat {
  const newcomer = retreat.guests.find((guest) => guest.id === id);
  const former = retreat.guests.find((guest) => guest.id === newcomer?.mayBe);
  if (!newcomer || !former) return retreat;
  if (!isSame) {
    const isAbsent = former.isAbsent ? undefined : newcomer.isAbsent;
    return changeGuest(retreat, id, { mayBe: undefined, isAbsent });
  }

  function merge<Some extends Seating>(seating: Some): Some {
    const hasBoth = seating.groups.flat().includes(former?.id ?? '');
    const instead = (each: string): string[] =>
      each !== id ? [each] : hasBoth || !former ? [] : [former.id];
    return { ...seating, groups: seating.groups.map((group) => group.flatMap(instead)) };
  }
  const draws = Object.entries(retreat.draws).map(
    ([round, draw]) => [round, { ...merge(draw), earlier: draw.earlier?.map(merge) }] as const,
  );
  const guests = retreat.guests
    .filter((guest) => guest !== newcomer)
    .map((guest) => (guest === former ? { ...newcomer, id: former.id, mayBe: undefined } : guest));
  return { ...retreat, guests, draws: Object.fromEntries(draws) };
}
