import { placeAmong, type Position } from './position.ts';

const targetLoad = 0.55;
const maxLoad = 0.88;

/** Enough slots for so many positions to be found quickly. */
export const slotsFor = (positions: number): number => Math.ceil(positions / targetLoad) + 16;

/** Half of it holds all the jumps of a position. */
export const largestBatch = 512;
const homes = new Uint32Array(largestBatch);
const prefetched = new Float64Array(largestBatch);

/**
 * A set of positions, such as those with the same number of pegs.
 *
 * It is a hash table in one array. A slot holds the position plus 1, so that 0 can mean free.
 * A position whose home slot is taken goes into the next free one.
 */
export class Level {
  size = 0;
  readonly slots: number;
  readonly #cells: Float64Array;

  constructor(zeros: Float64Array) {
    this.slots = zeros.length;
    this.#cells = zeros;
  }

  static withRoomFor(positions: number): Level {
    return new Level(new Float64Array(slotsFor(positions)));
  }

  static of(positions: readonly Position[] | Float64Array): Level {
    const level = Level.withRoomFor(positions.length);
    for (const position of positions) level.add(position);
    return level;
  }

  /** A full level takes no more positions, and may have turned some away. */
  get isFull(): boolean {
    return this.size + 1 > this.slots * maxLoad;
  }

  add(position: Position, home = placeAmong(this.slots, position)): void {
    const slot = this.#slotFor(position, home);
    this.size += Number(this.#cells[slot] === 0);
    this.#cells[slot] = position + 1;
  }

  addFirst(count: number, batch: Float64Array): void {
    // Most of the time goes into waiting for memory. A glimpse of every slot, before any is
    // needed, lets the processor wait for many at once.
    for (let n = 0; n < count; n++) homes[n] = placeAmong(this.slots, batch[n]!);
    for (let n = 0; n < count; n++) prefetched[n] = this.#cells[homes[n]!]!;
    for (let n = 0; n < count && !this.isFull; n++) this.add(batch[n]!, homes[n]);
  }

  /** The positions in a stretch of slots, or in all of them. */
  positions(firstSlot?: number, endSlot?: number): Float64Array {
    const taken = this.#cells.subarray(firstSlot, endSlot).filter((cell) => cell > 0);
    return taken.map((cell) => cell - 1);
  }

  has(position: Position): boolean {
    return this.#cells[this.#slotFor(position, placeAmong(this.slots, position))] !== 0;
  }

  /** From its home onward, the first slot that has the position or is free. */
  #slotFor(position: Position, home: number): number {
    const cells = this.#cells;
    let slot = home;
    while (cells[slot] !== position + 1 && cells[slot] !== 0) if (++slot === cells.length) slot = 0;
    return slot;
  }
}
