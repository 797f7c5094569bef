import type { Board } from '../board/board.ts';
import type { Shape } from '../board/shape.ts';
import { geometryOf } from '../board/symmetries.ts';
import { largestBatch, Level, slotsFor } from '../packed/level.ts';
import { pack, type Position } from '../packed/position.ts';
import { Rules } from '../packed/rules.ts';
import { Space } from '../packed/space.ts';
import { scatterAround, type Scatter } from './scatter.ts';
import { eachPosition, type Search } from './search.ts';

/** The positions from a start to a finish, or why there are none to give. */
export type Path = readonly Position[] | 'impossible' | 'gave-up';

const firstWidth = 48;
const widening = 4;
const sampleSlots = 8192;

/**
 * A beam search: it steps from level to level, and keeps only the most promising positions.
 *
 * A narrow beam is quick and usually finds a solution. When it fails, a wider one tries, until
 * one is so wide that it drops nothing. If that one fails too, there is no solution.
 */
export class Beam {
  readonly rules: Rules;
  readonly #finishes: readonly Position[];
  readonly #scatter: Scatter;
  /** For the level that is about to be narrowed. */
  readonly #space: Space;
  readonly #bytesForKeptLevels: number;

  constructor(shape: Shape, finishes: readonly number[], memory: number) {
    this.rules = new Rules(geometryOf(shape, [], finishes));
    this.#finishes = finishes.map((hole) => pack([hole]));
    this.#scatter = scatterAround(finishes, shape);
    this.#space = new Space(memory / 4);
    // The last quarter is for the narrower sweep before, until the garbage collector frees it.
    this.#bytesForKeptLevels = memory / 2;
  }

  /** A path from any of the starts, which have equally many pegs. */
  *pathFrom(starts: readonly Board[]): Search<Path> {
    const positions = starts.map((start) => this.rules.positionOf(start.pegs()));
    for (let width = firstWidth; ; width *= widening) {
      const path = yield* this.#sweep(Level.of(positions), starts[0]!.numSetPegs(), width);
      if (path !== 'too-narrow') return path;
    }
  }

  *#sweep(first: Level, firstPegs: number, width: number): Search<Path | 'too-narrow'> {
    const levels = [first];
    let droppedAny = false;
    let growth = 1;
    for (let pegs = firstPegs, level = first; pegs > 1 && level.size > 0; pegs--) {
      const next = yield* this.#step(level, pegs, slotsFor(1.25 * growth * level.size));
      if (!next || !this.#canKeep(Math.min(next.size, width), levels)) return 'gave-up';
      growth = next.size / level.size;
      level = yield* this.#narrow(next, pegs - 1, width);
      droppedAny ||= level.size < next.size;
      levels.push(level);
    }
    const finish = this.#finishes.find((position) => levels.at(-1)!.has(position));
    if (finish !== undefined) return this.#traceBack(finish, levels);
    return droppedAny ? 'too-narrow' : 'impossible';
  }

  /** The next level, if it fits. A level cannot grow, so with too few slots the step starts again. */
  *#step(level: Level, pegs: number, wanted: number): Search<Level | undefined> {
    const slots = Math.min(wanted, this.#space.capacity);
    const next = new Level(this.#space.atLeast(slots).subarray(0, slots).fill(0));
    const batch = new Float64Array(largestBatch);
    let waiting = 0;
    yield* eachPosition(level, pegs, (position) => {
      if (!next.isFull) waiting += this.rules.expand(position, batch, waiting);
      if (waiting < largestBatch / 2) return;
      next.addFirst(waiting, batch);
      waiting = 0;
    });
    next.addFirst(waiting, batch);
    if (!next.isFull) return next;
    return slots < wanted ? undefined : yield* this.#step(level, pegs, 2 * wanted);
  }

  #canKeep(positions: number, levels: readonly Level[]): boolean {
    const slots = levels.reduce((sum, level) => sum + level.slots, slotsFor(positions));
    return slots * Float64Array.BYTES_PER_ELEMENT <= this.#bytesForKeptLevels;
  }

  /** About `width` positions of a level: the least scattered. */
  *#narrow(level: Level, pegs: number, width: number): Search<Level> {
    const keepsAll = level.size <= width;
    const worst = keepsAll ? Infinity : this.#quantile(width / level.size, level, pegs);
    const kept = Level.withRoomFor(Math.min(level.size, width));
    yield* eachPosition(level, pegs, (position) => {
      if (keepsAll || (!kept.isFull && this.#scatter(position, pegs) <= worst)) kept.add(position);
    });
    return kept;
  }

  /** A hash table is in no order, so its first positions are a fair sample of it. */
  #quantile(share: number, level: Level, pegs: number): number {
    const sample = level.positions(0, sampleSlots).map((each) => this.#scatter(each, pegs));
    return sample.sort()[Math.floor(share * sample.length)]!;
  }

  #traceBack(finish: Position, levels: readonly Level[]): Position[] {
    const path = [finish];
    for (const level of levels.slice(0, -1).reverse()) {
      path.unshift(this.rules.parents(path[0]!).find((parent) => level.has(parent))!);
    }
    return path;
  }
}
