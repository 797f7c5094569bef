import type { Position } from '../packed/position.ts';
import { base, groupFor, type Groups } from './groups.ts';
import { maxBits } from './shuffle.ts';
import type { Split, SplitJump } from './split.ts';

/** The rests in a group have equally many pegs, and under a quarter of all rests do. */
const maxBoards = 2 ** maxBits / 4;
// `jumpers` lists the boards that can make a jump, and `rows` has each rest's row of sums, or 0.
// Both are spent before a search can pause, so all searches on a thread can share them.
const scratch = { jumpers: new Int32Array(maxBoards), rows: new Int32Array(2 ** maxBits) };

/**
 * Adds up the paths into the boards of one group, which is small enough for the processor's cache.
 * Its loops count with 0 and 1 where an `if` would leave the processor guessing.
 */
export class Tally {
  size = 0;
  readonly #sums: Float64Array;

  constructor(
    readonly split: Split,
    readonly width: number,
  ) {
    this.#sums = new Float64Array(Math.min(split.fullRest + 2, maxBoards) * width);
  }

  /** Adds the paths that come to this key by this jump. They all come from one group. */
  add(key: Position, { keyChange, restHoles, restPegs }: SplitJump, before: Groups): void {
    const { key: origin, there, back } = this.split.leastImage(key - keyChange);
    const group = groupFor(origin, before);
    const holes = there(restHoles);
    const pegs = there(restPegs);
    const sums = this.#sums;
    const { width } = before;
    const { jumpers, rows } = scratch;
    let count = 0;
    for (let cell = 0; cell < group.length; cell += width) {
      jumpers[count] = cell;
      count += Number((group[cell]! & holes) === pegs);
    }
    for (let n = 0; n < count; n++) {
      const cell = jumpers[n]!;
      const rest = back(group[cell]! ^ holes);
      const isNew = Number(rows[rest] === 0);
      this.size += isNew;
      const row = (rows[rest]! += isNew * this.size) * this.width;
      sums[row] = rest;
      for (let digit = 1; digit < width; digit++) sums[row + digit]! += group[cell + digit]!;
    }
  }

  /** Empties itself into a level's cells, and says whether every sum had enough digits. */
  moveTo(cells: Float64Array, start: number): boolean {
    const [sums, width] = [this.#sums, this.width];
    let fits = true;
    for (let row = width, cell = start; row <= this.size * width; row += width, cell += width) {
      cells[cell] = sums[row]!;
      scratch.rows[sums[row]!] = 0;
      let carry = 0;
      for (let digit = 1; digit < width; digit++) {
        const sum = sums[row + digit]! + carry;
        carry = Math.floor(sum / base);
        cells[cell + digit] = sum - carry * base;
        sums[row + digit] = 0;
      }
      fits &&= carry === 0;
    }
    this.size = 0;
    return fits;
  }
}
