import { orbits, type Geometry } from '../board/symmetries.ts';
import { pack, type Position } from '../packed/position.ts';
import { Rules } from '../packed/rules.ts';
import { maxBits, shuffle, type Shuffle } from './shuffle.ts';

/** A jump needs just `restPegs` among its `restHoles`, and flips all of those holes. */
export type SplitJump = Readonly<Record<'keyChange' | 'restHoles' | 'restPegs', number>>;

/**
 * Splits a board in two. The pegs in about half of the holes are its key, and the others are its
 * rest: a few bits, one for each hole. No symmetry moves a hole from one half to the other. So a
 * symmetry, like a jump, takes all the boards with one key to one other key.
 */
export class Split {
  /** The rules, as far as a key can tell. */
  readonly keyRules: Rules;
  readonly fullRest: number;
  readonly #restHoles: number[] = [];
  readonly #jumps: readonly SplitJump[];
  readonly #shuffles: readonly { there: Shuffle; back: Shuffle }[];

  /** The start's pegs go into the rest first. Keys with few pegs make few groups, and large ones. */
  constructor(readonly geometry: Geometry) {
    const { holes, jumps, symmetries, start } = geometry;
    const rest = this.#restHoles;
    const most = Math.min(Math.round(0.55 * holes.length), maxBits);
    for (const orbit of orbits([...new Set([...start, ...holes.keys()])], symmetries))
      if (rest.length + orbit.length <= most) rest.push(...orbit);

    this.keyRules = new Rules(geometry, rest);
    this.fullRest = this.restOf(rest);
    this.#jumps = jumps.map(({ from, over, to }) => ({
      keyChange: this.keyOf([to]) - this.keyOf([from, over]),
      restHoles: this.restOf([from, over, to]),
      restPegs: this.restOf([from, over]),
    }));
    this.#shuffles = symmetries.map((symmetry) => ({
      there: shuffle(rest.map((hole) => rest.indexOf(symmetry[hole]!))),
      back: shuffle(rest.map((hole) => rest.indexOf(symmetry.indexOf(hole)))),
    }));
  }

  keyOf(pegs: readonly number[]): Position {
    return pack(pegs.filter((hole) => !this.#restHoles.includes(hole)));
  }

  restOf(pegs: readonly number[]): number {
    return pack(pegs.map((hole) => this.#restHoles.indexOf(hole)).filter((bit) => bit >= 0));
  }

  /** The jumps that a key allows. */
  jumpsFrom(key: Position): SplitJump[] {
    const { legalJumps } = this.keyRules;
    const jumps = [];
    for (let n = legalJumps.find(key); n-- > 0;) jumps.push(this.#jumps[legalJumps.found[n]!]!);
    return jumps;
  }

  /** The least image of a key, and what that symmetry does to a rest: there, and back again. */
  leastImage(key: Position): { key: Position; there: Shuffle; back: Shuffle } {
    const { there, back } = this.#shuffles[this.keyRules.symmetryToLeast(key)]!;
    return { key: this.keyRules.leastImage(key), there, back };
  }
}
