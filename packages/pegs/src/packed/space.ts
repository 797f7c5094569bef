/** Levels index their cells with 32 bits. */
const maxCells = 2 ** 32 - 1;

/**
 * Memory that one level after another can use.
 *
 * New arrays would break a memory limit while the old ones wait for the garbage collector.
 * Memory costs nothing until it is written, so a space grows seldom, and eightfold.
 */
export class Space {
  /** The most numbers that it can hold. */
  readonly capacity: number;
  readonly Memory: new (bytes: number) => ArrayBufferLike;
  #cells: Float64Array = new Float64Array(0);

  constructor(bytes: number, Memory: Space['Memory'] = ArrayBuffer) {
    this.capacity = Math.min(Math.floor(bytes / 8), maxCells);
    this.Memory = Memory;
  }

  /** So many cells or more, which may still hold what was there before. */
  atLeast(length: number): Float64Array {
    if (length <= this.#cells.length) return this.#cells;
    let size = this.capacity;
    while (size >= 8 * length) size = Math.floor(size / 8);
    return (this.#cells = new Float64Array(new this.Memory(8 * size)));
  }
}
