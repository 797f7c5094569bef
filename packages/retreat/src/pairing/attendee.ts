import type { Draw, Guest } from './draw.ts';

/** Someone to seat, with what the other rounds mean for them. */
export interface Attendee {
  readonly id: string;
  readonly name: string;
  readonly index: number;
  /** When nobody is known to have one, everybody counts as having one. */
  readonly laptop: boolean;
  /** For each attendee's index, the last round that the two shared, or 0. */
  readonly lastMet: number[];
  /** Grows with each turn in a trio, and more for a recent one. */
  trioTurns: number;
}

export function attendeesAfter(draws: readonly Draw[], people: readonly Guest[]): Attendee[] {
  const laptopsMatter = people.some(({ laptop }) => laptop);
  const attendees = people.map(({ id, name, laptop }, index) => ({
    id,
    name,
    index,
    laptop: laptop === true || !laptopsMatter,
    lastMet: new Array<number>(people.length).fill(0),
    trioTurns: 0,
  }));
  const byId = new Map(attendees.map((attendee) => [attendee.id, attendee]));

  for (const { round, size, groups } of draws) {
    for (const ids of groups) {
      const group = ids.flatMap((id) => byId.get(id) ?? []);
      for (const attendee of group) {
        if (size === 2 && ids.length > 2) attendee.trioTurns += 3 * draws.length + round;
        for (const other of group) if (other !== attendee) attendee.lastMet[other.index] = round;
      }
    }
  }
  return attendees;
}

export const lastMet = (one: Attendee, other: Attendee): number => one.lastMet[other.index] ?? 0;
