import type { Guest } from '../pairing/draw.ts';
import { nameKey, type LeftOutRow } from '../roster/person.ts';
import type { Retreat, StoredGuest } from './retreat.ts';

/** The roster's people in its order, and then the walk-ins, here or not. */
export function everyone({ people, guests, leftOut = [] }: Retreat): (Guest & StoredGuest)[] {
  const listed = new Map(
    guests.filter(({ isListed }) => isListed).map((guest) => [nameKey(guest.name), guest]),
  );
  const rowOf = ({ row }: StoredGuest): LeftOutRow | undefined =>
    leftOut.find(({ person }) => person.name === row);
  return [
    ...people.flatMap((person) => {
      const guest = listed.get(nameKey(person.name));
      return guest ? { ...guest, ...person } : [];
    }),
    ...guests
      .filter(({ isListed, isTyped }) => isTyped && !isListed)
      .map((guest) => ({
        ...rowOf(guest)?.person,
        ...guest,
        laptop: guest.laptop ?? rowOf(guest)?.person.laptop,
      })),
  ];
}

export const present = (retreat: Retreat): Guest[] =>
  everyone(retreat).filter(({ isAbsent }) => !isAbsent);

/** Also of someone who has left. */
export const nameOf = ({ guests }: Retreat, id: string): string =>
  guests.find((guest) => guest.id === id)?.name ?? '';

export const changeGuest = (retreat: Retreat, id: string, to: Partial<StoredGuest>): Retreat => ({
  ...retreat,
  guests: retreat.guests.map((guest) => (guest.id === id ? { ...guest, ...to } : guest)),
});

export const markPresence = (retreat: Retreat, id: string, isPresent: boolean): Retreat =>
  changeGuest(retreat, id, { isAbsent: isPresent ? undefined : true });

/** The roster's rows that were left out, and that the facilitator has not seated since. */
export const unseatedRows = ({ leftOut = [], guests }: Retreat): LeftOutRow[] =>
  leftOut.filter(
    ({ person }) => !guests.some(({ isTyped, row }) => isTyped && row === person.name),
  );
