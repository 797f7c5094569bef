import type { Geometry } from '../board/symmetries.ts';

/** Smaller levels grow too unevenly to tell a trend from. */
const minSizeForTrend = 50_000;

/**
 * A low guess at the widest level to come, from the sizes of the levels so far.
 *
 * Each level is some multiple of the one before, and that multiple falls ever more slowly.
 * Supposing that it goes on falling at its present pace errs on the small side.
 */
export function forecastWidest(sizes: readonly number[], levelsLeft: number): number {
  const [size = 0, ...earlier] = sizes.toReversed();
  const [oneBack, twoBack, threeBack] = earlier;
  if (size < minSizeForTrend || !oneBack || !twoBack || !threeBack) return size;
  const fall = (twoBack / threeBack - size / oneBack) / 2;
  if (fall <= 0) return size;
  let widest = size;
  for (let ahead = 1; ahead <= levelsLeft; ahead++) {
    widest *= Math.max(1, size / oneBack - ahead * fall);
  }
  return widest;
}

/**
 * How many pegs a position may have, for its widest level to be likely to stay under a size.
 * By a rule of thumb, each peg multiplies that level by the root of 1 + the jumps per hole.
 */
export const pegsWithin = (size: number, { holes, jumps }: Geometry): number =>
  Math.max(1, Math.floor((2 * Math.log(size)) / Math.log(1 + jumps.length / holes.length)) || 1);
