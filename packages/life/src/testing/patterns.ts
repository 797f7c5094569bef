// Patterns for this package's tests.
import fc from 'fast-check';
import { Pattern } from '../index.ts';

/** A rectangle in which about half the cells are alive. */
export function soup(width: number, height: number, seed: number): [x: number, y: number][] {
  const cells: [number, number][] = [];
  for (let at = 0, state = seed; at < width * height; at++) {
    state = Math.imul(state, 1664525) + 1013904223;
    if (state & (1 << 30)) cells.push([at % width, Math.floor(at / width)]);
  }
  return cells;
}

/** All that can be seen of a pattern, in a form that is quick to compare. */
export const stateOf = (pattern: Pattern): object => ({
  rule: pattern.rule.name,
  generation: pattern.generation,
  population: pattern.population,
  box: pattern.box,
  bounds: pattern.bounds,
  cells: [...pattern.exactCells()].join(' '),
});

const counts = (least: number) =>
  fc.subarray([0, 1, 2, 3, 4, 5, 6, 7, 8].slice(least)).map((digits) => digits.join(''));

const fates = (leastForBirth: number) =>
  fc.oneof(
    fc.constant('B3/S23'),
    fc.tuple(counts(leastForBirth), counts(0)).map(([birth, survival]) => `B${birth}/S${survival}`),
  );

// Scattered cells just die, so patterns are dense patches.
const patch = fc
  .tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 12 }), fc.nat())
  .map((recipe) => soup(...recipe));

const patches = fc
  .array(fc.tuple(patch, fc.nat(70), fc.nat(70)), { maxLength: 3 })
  .map((all) =>
    all.flatMap(([cells, right, down]) => cells.map(([x, y]) => [x + right, y + down] as const)),
  );

const offset = fc.oneof(fc.bigInt(-70n, 70n), fc.bigInt(-(2n ** 70n), 2n ** 70n));

export const planePattern = fc
  .tuple(patches, offset, offset, fates(1))
  .map(([cells, right, down, rule]) =>
    Pattern.of(
      cells.map(([x, y]) => [BigInt(x) + right, BigInt(y) + down]),
      rule,
    ),
  );

/** Sides that are endless, tiny, just around the side of a tile, or anything up to three tiles. */
const side = fc.oneof(fc.constantFrom(0, 1, 2, 3, 31, 32, 33, 64), fc.nat(70));

export const boundedPattern = fc
  .tuple(side, side, fc.constantFrom('P', 'T'))
  .chain(([width, height, kind]) =>
    fc
      .tuple(patches, fates(width * height > 0 && width * height < 1100 ? 0 : 1))
      .map(([cells, rule]) =>
        Pattern.of(
          cells.map(([x, y]) => [width ? x % width : x - 40, height ? y % height : y - 40]),
          `${rule}:${kind}${width},${height}`,
        ),
      ),
  );

export const anyPattern = fc.oneof(planePattern, boundedPattern);
