export type Shuffle = (bits: number) => number;

const half = 10;
export const maxBits = 2 * half;

/** Moves each bit of a number to a new place, with one look-up for each half of the number. */
export function shuffle(places: readonly number[]): Shuffle {
  const [low, high] = [tableFor(places.slice(0, half)), tableFor(places.slice(half))];
  return (bits) => low[bits & ((1 << half) - 1)]! | high[bits >> half]!;
}

/** Each bit doubles the table: the numbers without it, and then the same numbers with it. */
const tableFor = (places: readonly number[]): number[] =>
  places.reduce((table, place) => table.concat(table.map((bits) => bits | (1 << place))), [0]);
