// A band is four rows of 32 cells, as one vector: a row in each lane, its leftmost cell in the
// lowest bit. Both fast steppers spend their time in this loop over bands.
import type { Rule } from '../../rule.ts';
import { repeat, set, type Int, type Vector } from '../../wasm/assembler.ts';
import { int, vector } from '../../wasm/instructions.ts';
import { addOne, addTwo, applyRule, type Count } from './apply-rule.ts';

export const [bytesPerRow, bytesPerBand] = [4, 16];

/** Cells, and in each cell's bit its neighbor to either side. */
export type Band = readonly [left: Vector, cells: Vector, right: Vector];

/** Places count bytes. */
interface Bands {
  readonly from: Int;
  readonly to: Int;
  /** It is also asked for the band above the first, and the one below the last. */
  readonly read: (at: Int, isAbove: boolean) => Band;
  readonly write: (at: Int, cells: Vector) => void;
  readonly rowsBelow?: (here: Vector, next: Vector, at: Int) => Vector;
}

/** Slides down the bands, and counts each row's cells once for the three rows that need them. */
export function stepBands(
  rule: Rule,
  { from, to, read, write, rowsBelow = rowsOn(1) }: Bands,
): void {
  const previous = counted(read(int.subtract(from, bytesPerBand), true)).three;
  const here = counted(read(from, false));
  const at = int.variable(from);
  repeat(() => {
    const nextAt = int.add(at, bytesPerBand);
    const next = counted(read(nextAt, false));
    const above = eachDigit((digit) => rowsOn(3)(previous[digit], here.three[digit]));
    const below = eachDigit((digit) => rowsBelow(here.three[digit], next.three[digit], at));
    write(at, applyRule(rule, here.cells, above, here.beside, below));

    eachDigit((digit) => set(previous[digit], here.three[digit]));
    eachDigit((digit) => set(here.three[digit], next.three[digit]));
    eachDigit((digit) => set(here.beside[digit], next.beside[digit]));
    set(here.cells, next.cells);
    return int.isLess(set(at, nextAt), to);
  });
}

function counted([left, cells, right]: Band): { cells: Vector; beside: Count; three: Count } {
  const beside = addTwo(left, right);
  return { cells, beside, three: addOne(beside, cells) };
}

const eachDigit = (digit: (place: 0 | 1) => Vector): Count => [digit(0), digit(1)];

/** Four of the eight rows of two bands, from some row on. */
export const rowsOn =
  (row: number) =>
  (upper: Vector, lower: Vector): Vector =>
    vector.shuffle(upper, lower, (byte) => byte + row * bytesPerRow);
