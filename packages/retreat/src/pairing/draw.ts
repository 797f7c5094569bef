import type { Person } from '../roster/person.ts';

/** Someone to seat. Their id stays when their name is corrected. */
export interface Guest extends Person {
  readonly id: string;
}

/** `ends` pairs the least with the most experienced; `fresh` gives new partners. */
export const methods = ['ends', 'fresh'] as const;
export type Method = (typeof methods)[number];

/** Who sits with whom, by their ids. */
export interface Seating {
  readonly groups: readonly (readonly string[])[];
  /** Each group's number, which it keeps when another breaks up. Left out, they count from 1. */
  readonly numbers?: readonly number[];
}

/** One round's groups. */
export interface Draw extends Seating {
  /** The round's number. */
  readonly round: number;
  readonly by: Method;
  /** The size asked for. A head count that does not divide makes some groups differ. */
  readonly size: number;
  /** The groups before people came or went, in case the same people are here again. */
  readonly earlier?: readonly Seating[];
}

export const numbersOf = ({ groups, numbers }: Seating): readonly number[] =>
  numbers ?? groups.map((_, index) => index + 1);

/** Pairs take an odd one in, rather than leave anyone alone, and a mob has at least three. */
export const groupCount = (people: number, size: number): number =>
  Math.max(1, Math.min(Math.round(people / size), Math.floor(people / Math.min(size, 3))));

export const pairsIn = <Member>(group: readonly Member[]): [Member, Member][] =>
  group.flatMap((one, index) =>
    group.slice(index + 1).map((other): [Member, Member] => [one, other]),
  );

/** One late arrival's answer says nothing about a room that was never asked. */
export const wereAskedAboutLaptops = (people: readonly Person[]): boolean =>
  2 * people.filter(({ laptop }) => laptop !== undefined).length >= people.length;
