// Decides 128 cells at once. Each cell is one bit of a vector, and a small number is spread over
// several vectors: one has every cell's ones digit, another its twos digit. Adding such numbers
// takes the same few AND and XOR gates as an adder in a chip.
import type { Rule } from '../../rule.ts';
import type { Vector } from '../../wasm/assembler.ts';
import { vector } from '../../wasm/instructions.ts';

const { and, andNot, or, select, xor } = vector;

/** A number from 0 to 3 for each cell. */
export type Count = readonly [ones: Vector, twos: Vector];

export const addTwo = (a: Vector, b: Vector): Count => [xor(a, b), and(a, b)];

/** For a count of at most 2. */
export function addOne([ones, twos]: Count, bit: Vector): Count {
  const [sum, carry] = addTwo(ones, bit);
  return [sum, or(twos, carry)];
}

/** The next state of cells, from the three cells above each, the two beside it and the three below. */
export function applyRule(
  { birth, survival }: Rule,
  cells: Vector,
  ...[above, beside, below]: [Count, Count, Count]
): Vector {
  const [ones, carry] = addOne(addTwo(above[0], below[0]), beside[0]);
  const pairs = addOne(addTwo(above[1], below[1]), beside[1]);
  const [twos, secondCarry] = addTwo(pairs[0], carry);
  const [fours, eights] = addTwo(pairs[1], secondCarry);

  // A count past 8 cannot occur. With the fates of 0 to 7 again, most rules need no eights digit.
  const table = [0, 1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7]
    .flatMap((count) => [birth, survival].map((counts) => Number(counts.includes(count))))
    .join('');
  return lookUp(table, [eights, fours, twos, ones, cells]);
}

/**
 * The gates for a truth table such as `0001`, which is AND. The first input chooses between the
 * table's halves. Conway's rule comes out as `twos AND (ones OR cells) AND NOT fours`.
 */
function lookUp(table: string, [input, ...others]: readonly Vector[]): Vector {
  if (!input) return vector.inEveryLane(table === '1' ? -1 : 0);
  if (table === '01') return input;
  const [ifClear, ifSet] = [table.slice(0, table.length / 2), table.slice(table.length / 2)];
  const gatesFor = (half: string): Vector => lookUp(half, others);
  if (ifClear === ifSet) return gatesFor(ifSet);
  if (!ifClear.includes('1')) return and(gatesFor(ifSet), input);
  if (!ifSet.includes('1')) return andNot(gatesFor(ifClear), input);
  if (!ifSet.includes('0')) return or(gatesFor(ifClear), input);
  return select(gatesFor(ifSet), gatesFor(ifClear), input);
}
