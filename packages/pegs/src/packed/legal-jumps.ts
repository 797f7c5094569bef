import type { Geometry } from '../board/symmetries.ts';
import { bytesFor, rowFor, type Position } from './position.ts';

/**
 * Finds the legal jumps of a position without trying them one by one.
 * For each value of each byte, a table has a bit for every jump that those 8 holes allow.
 * A jump is legal if every byte allows it.
 */
export class LegalJumps {
  /** Indexes into the jumps, as `find` last left them. */
  readonly found: Int32Array;
  readonly #bytes: number;
  readonly #words: number;
  /** By byte, then its value, then words of 32 jumps. */
  readonly #allowed: Int32Array;

  constructor({ holes, jumps }: Geometry, ignored: readonly number[]) {
    const bitIn = (byte: number, hole: number): number =>
      hole >> 3 === byte && !ignored.includes(hole) ? 1 << (hole & 7) : 0;
    this.found = new Int32Array(jumps.length);
    this.#bytes = bytesFor(holes.length);
    this.#words = Math.ceil(jumps.length / 32);
    this.#allowed = new Int32Array(256 * this.#bytes * this.#words);
    for (const [jump, { from, over, to }] of jumps.entries()) {
      for (let byte = 0; byte < this.#bytes; byte++) {
        this.#allow(jump, byte, bitIn(byte, from) | bitIn(byte, over), bitIn(byte, to));
      }
    }
  }

  /** Fills `found`, and says how many there are. */
  find(position: Position): number {
    const allowed = this.#allowed;
    const words = this.#words;
    let count = 0;
    for (let word = 0; word < words; word++) {
      let legal = ~0;
      for (let byte = 0; byte < this.#bytes; byte++) {
        legal &= allowed[rowFor(position, byte) * words + word]!;
      }
      for (; legal !== 0; legal &= legal - 1) this.found[count++] = 32 * word + lowestBit(legal);
    }
    return count;
  }

  #allow(jump: number, byte: number, pegs: number, gap: number): void {
    for (let value = 0; value < 256; value++) {
      if ((value & (pegs | gap)) !== pegs) continue;
      this.#allowed[(256 * byte + value) * this.#words + (jump >> 5)]! |= 1 << (jump & 31);
    }
  }
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
