import type { Geometry } from '../board/symmetries.ts';
import { LegalJumps } from './legal-jumps.ts';
import { inFours, PegSums } from './peg-sums.ts';
import { pack, type Position } from './position.ts';

/**
 * The rules of the game, for packed positions.
 *
 * Positions that are images of each other under the given symmetries play alike, so the least of
 * them stands for them all. A jump adds the same amount to any position that allows it, and
 * likewise to each image. So the images are looked up once, and a jump costs one addition each.
 */
export class Rules {
  /** A peg in every hole that is not ignored. */
  readonly full: Position;
  readonly legalJumps: LegalJumps;
  readonly #images: PegSums;
  /** What a jump adds to an image: by jump, then symmetry. */
  readonly #changes: Float64Array;

  /** The symmetries are a group: two in a row always make a third. An ignored hole bars no jump. */
  constructor(geometry: Geometry, ignored: readonly number[] = []) {
    const { holes, jumps, symmetries } = geometry;
    const worth = holes.map((_, hole) => inFours(symmetries).map((image) => 2 ** image[hole]!));
    this.full = pack([...holes.keys()]) - pack(ignored);
    this.legalJumps = new LegalJumps(geometry, ignored);
    this.#images = new PegSums(worth);
    this.#changes = Float64Array.from(
      jumps.flatMap(({ from, over, to }) =>
        worth[to]!.map((landed, n) => landed - worth[from]![n]! - worth[over]![n]!),
      ),
    );
  }

  /** Writes the least image after each legal jump into `children`, and says how many it wrote. */
  expand(position: Position, children: Float64Array, offset: number): number {
    const count = this.legalJumps.find(position);
    const jumps = this.legalJumps.found;
    const images = this.#images.of(position);
    const changes = this.#changes;
    for (let child = 0; child < count; child++) {
      const row = jumps[child]! * images.length;
      let least = 2 ** 52;
      for (let n = 0; n < images.length; n += 4) {
        const a = images[n]! + changes[row + n]!;
        const b = images[n + 1]! + changes[row + n + 1]!;
        const c = images[n + 2]! + changes[row + n + 2]!;
        const d = images[n + 3]! + changes[row + n + 3]!;
        least = lesser(least, lesser(lesser(a, b), lesser(c, d)));
      }
      children[offset + child] = least;
    }
    return count;
  }

  /** The positions one jump earlier. A jump played backward is a jump on the complement. */
  parents(position: Position): Position[] {
    const children = new Float64Array(this.legalJumps.found.length);
    const count = this.expand(this.full - position, children, 0);
    return Array.from(children.subarray(0, count), (child) => this.leastImage(this.full - child));
  }

  /** The position that stands for the board with these pegs. */
  positionOf(pegs: readonly number[]): Position {
    return this.leastImage(pack(pegs));
  }

  leastImage(position: Position): Position {
    return this.#images.of(position)[this.symmetryToLeast(position)]!;
  }

  /** The number of a symmetry that gives the least image. */
  symmetryToLeast(position: Position): number {
    const images = this.#images.of(position);
    let least = 0;
    for (let n = 1; n < images.length; n++) if (images[n]! < images[least]!) least = n;
    return least;
  }

  countImages(position: Position): number {
    return new Set(this.#images.of(position)).size;
  }
}

/** `Math.min`, without a branch for the processor to guess wrong. */
const lesser = (a: number, b: number): number => (a + b - Math.abs(a - b)) * 0.5;
