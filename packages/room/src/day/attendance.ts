import { didYouMean } from '@kata/catalog';
import {
  addWalkIns,
  answerSamePerson,
  everyone,
  markPresence,
  nameKey,
  unseatedRows,
  type Retreat,
} from '@kata/retreat';
import { BadInput } from '@kata/store';

/** Marks people who are named in full, by a part that only one has, or in a list with commas. */
export function markAll(retreat: Retreat, typed: readonly string[], isPresent: boolean): Retreat {
  const known = new Map(everyone(retreat).map((guest) => [guest.name, guest]));
  const unseated = (isPresent ? unseatedRows(retreat) : []).map(({ person }) => person.name);
  const names = [...new Set([...known.keys(), ...unseated])];
  function mark(marked: Retreat, name: string): Retreat {
    const guest = known.get(name);
    if (!guest) return addWalkIns(marked, name);
    // To call them absent is to say that they are the absent person whose name has gone.
    const answered = guest.isAbsent ? answerSamePerson(marked, guest.id, !isPresent) : marked;
    return markPresence(answered, guest.id, isPresent);
  }
  return typed
    .flatMap((text) =>
      names.some((name) => nameKey(name) === nameKey(text)) ? text : text.split(','),
    )
    .reduce((marked, text) => mark(marked, findName(text, names)), retreat);
}

function findName(typed: string, names: readonly string[]): string {
  const key = nameKey(typed);
  const partly = names.filter((name) => words(name).includes(words(typed)));
  const found =
    names.find((name) => nameKey(name) === key) ?? (partly.length === 1 ? partly[0] : undefined);
  if (found !== undefined) return found;
  if (partly.length > 1)
    throw new BadInput(
      `"${typed}" could be ${partly.join(' or ')}. Give the whole name, in quotes.`,
    );
  throw new BadInput(
    `"${typed}" is not on the roster. ${names.length > 0 ? didYouMean(typed, names) : 'Add people to it.'}`,
  );
}

const words = (name: string): string =>
  ` ${nameKey(name).normalize('NFD').replace(/\p{M}/gu, '')} `;

export function describeAbsent(retreat: Retreat): string {
  const absent = everyone(retreat).flatMap(({ name, isAbsent }) => (isAbsent ? name : []));
  return absent.length > 0 ? `Absent: ${absent.join(', ')}.` : 'Nobody is absent.';
}

/** An export may hold thousands who were only invited, and the groups must stay on the screen. */
const maxListed = 20;

export function describeLeftOut(retreat: Retreat): string[] {
  const lines = unseatedRows(retreat).map(
    ({ row, reason, person }) =>
      `Left out row ${row}${person.name && `, "${person.name}"`}: ${reason}.`,
  );
  const wayIn =
    "To seat one of them, use the facilitator's view, or `pnpm kata:pairs --present NAME`.";
  const more = lines.length > maxListed ? [`The view lists ${lines.length - maxListed} more.`] : [];
  return lines.length > 0 ? [...lines.slice(0, maxListed), ...more, wayIn] : [];
}
