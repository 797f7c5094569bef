import { RetreatError } from '../retreat-error.ts';
import { maxNameLength, maxPeople, nameKey, splitNames, tidyName } from '../roster/person.ts';
import { changeGuest, everyone, markPresence, nameOf, present } from './guests.ts';
import { newIds, type Retreat } from './retreat.ts';

const isNamed =
  (name: string) =>
  (person: { name: string }): boolean =>
    nameKey(person.name) === nameKey(name);

/** Adds one name, a column of them, or a list such as "Hal, Ida, Jo". */
export function addWalkIns(retreat: Retreat, typed: string, hasLaptop = false): Retreat {
  const isRow = retreat.leftOut?.some(({ person }) => person.name === typed);
  const lines = typed.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  const names = lines.length > 1 ? lines : isRow ? [typed] : splitNames(typed);
  return names.map(validName).reduce((day, name) => addWalkIn(day, name, hasLaptop), retreat);
}

function addWalkIn(retreat: Retreat, name: string, hasLaptop: boolean): Retreat {
  if (present(retreat).some(isNamed(name))) throw taken(name);
  const absent = everyone(retreat).find(isNamed(name));
  if (absent) return markPresence(retreat, absent.id, true);
  if (everyone(retreat).length >= maxPeople)
    throw new RetreatError(`The limit is ${maxPeople} people.`);

  const ids = newIds(retreat, 'guest');
  // Someone who had left gets their past partners back.
  const id = retreat.guests.find(isNamed(name))?.id ?? ids.next();
  const row = retreat.leftOut?.find(({ person }) => isNamed(name)(person))?.person.name;
  const guest = { id, name, isTyped: true, row, ...(hasLaptop && { laptop: true }) };
  const others = retreat.guests.filter((other) => other.id !== id);
  return { ...retreat, ...ids.taken(), guests: [...others, guest] };
}

export function renameWalkIn(retreat: Retreat, id: string, typed: string): Retreat {
  requireWalkIn(retreat, id);
  const name = validName(typed);
  if (everyone(retreat).some((other) => other.id !== id && isNamed(name)(other))) throw taken(name);
  return changeGuest(retreat, id, { name });
}

export const removeWalkIn = (retreat: Retreat, id: string): Retreat =>
  changeGuest(retreat, id, { isTyped: undefined });

export function setLaptop(retreat: Retreat, id: string, laptop: boolean): Retreat {
  requireWalkIn(retreat, id);
  return changeGuest(retreat, id, { laptop });
}

function validName(typed: string): string {
  const name = tidyName(typed);
  if (name !== '' && name.length <= maxNameLength) return name;
  throw new RetreatError(
    `Type a name of up to ${maxNameLength} letters, without an e-mail address.`,
  );
}

function requireWalkIn(retreat: Retreat, id: string): void {
  const guest = everyone(retreat).find((each) => each.id === id);
  if (!guest) throw new RetreatError('That person has been removed.');
  if (guest.isListed)
    throw new RetreatError(`"${nameOf(retreat, id)}" is in the roster. Edit its file instead.`);
}

const taken = (name: string): RetreatError =>
  new RetreatError(`"${name}" is here already. For someone else, add an initial.`);
