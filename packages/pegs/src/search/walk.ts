import type { Board } from '../board/board.ts';
import { findBoard, groupFor, groupsOf, pathsAt, sizeOf, type Groups } from '../grouped/groups.ts';
import type { Split } from '../grouped/split.ts';
import { Space } from '../packed/space.ts';
import { advance } from './advance.ts';
import { forecastWidest, pegsWithin } from './forecast.ts';
import type { Search, Share } from './search.ts';
import { TooLarge } from './too-large.ts';

/** A walk holds two levels, and a position takes at least two numbers. */
const bytesPerPosition = 2 * 2 * Float64Array.BYTES_PER_ELEMENT;

/** Plays every game at once, a jump at a time. It holds only this level and the one before. */
export class Walk {
  level: Groups;
  readonly #spaces: readonly Space[];
  readonly #sizes: number[] = [];

  constructor(
    starts: readonly Board[],
    readonly split: Split,
    private readonly memory: number,
    private readonly share?: Share,
  ) {
    this.level = groupsOf(starts, split);
    this.#spaces = [0, 1].map(() => new Space(memory / 2, share ? SharedArrayBuffer : ArrayBuffer));
  }

  /** Walks on until so many pegs are left. */
  *downTo(lastPegs: number): Search<Groups> {
    while (this.level.pegs > lastPegs) yield* this.stepToward(lastPegs);
    return this.level;
  }

  /** Makes one jump, unless the way down to so many pegs is sure to need too much memory. */
  *stepToward(lastPegs: number): Search<void> {
    const { level, split, memory, share } = this;
    this.#sizes.push(sizeOf(level));
    const needed = bytesPerPosition * forecastWidest(this.#sizes, level.pegs - lastPegs);
    if (needed > memory) throw this.#tooLarge(needed);
    const next = yield* advance(level, split, this.#spaces[level.pegs % 2]!, share);
    if (!next) throw this.#tooLarge(memory);
    this.level = next;
  }

  /** The paths that end on the board with these pegs. */
  pathsTo(pegs: readonly number[]): bigint {
    const { level, split } = this;
    const { key, there } = split.leastImage(split.keyOf(pegs));
    const group = groupFor(key, level);
    const cell = findBoard(group, level.width, split.fullRest, there(split.restOf(pegs)));
    return cell < 0 ? 0n : pathsAt(group, level.width, cell);
  }

  #tooLarge(needed: number): TooLarge {
    const likelyToFit = pegsWithin(this.memory / bytesPerPosition, this.split.geometry);
    const fewerThanAtStart = this.level.pegs + this.#sizes.length - 2;
    return new TooLarge(this.memory, needed, Math.min(likelyToFit, fewerThanAtStart));
  }
}
