import { groupFor, sizeOf, type Groups } from '../grouped/groups.ts';
import type { Work } from '../grouped/work.ts';
import type { Level } from '../packed/level.ts';
import type { Position } from '../packed/position.ts';

/** How far a search has come. */
export interface Progress {
  /** The number of pegs on the positions that it is working through. */
  readonly pegs: number;
  /** How many of those positions it has done, and how many there are. */
  readonly done: number;
  readonly positions: number;
}

/** A search that pauses every few milliseconds. To stop it, just never resume it. */
export type Search<Result> = Generator<Progress, Result, void>;

/** Offers work to other threads, which call `helpWith`. The search does whatever they leave. */
export type Share = (work: Work) => void;

export interface Limits {
  /** The most bytes that the search may hold. The default is 2 GB. */
  readonly memory?: number | undefined;
  /** For a count or a census. With it, the search keeps its levels in shared memory. */
  readonly share?: Share | undefined;
}

export interface Goal extends Limits {
  /** The hole where the last peg must stand. By default, any will do. */
  readonly finish?: number | undefined;
}

export const defaultMemory = 2 * 2 ** 30;

const stride = 2 ** 14;

/** Works through a level, with a pause before each stretch of its slots. */
export function* eachPosition(
  level: Level,
  pegs: number,
  visit: (position: Position) => void,
): Search<void> {
  const { slots, size } = level;
  for (let slot = 0; slot < slots; slot += stride) {
    yield { pegs, done: Math.floor((size * slot) / slots), positions: size };
    level.positions(slot, slot + stride).forEach(visit);
  }
}

export function* eachGroup(
  level: Groups,
  visit: (key: Position, group: Float64Array) => void,
): Search<void> {
  for (const [n, key] of level.keys.entries()) {
    if (n % 64 === 0) yield progressIn(level, 0);
    visit(key, groupFor(key, level));
  }
}

export function progressIn(level: Groups, fraction: number): Progress {
  return { pegs: level.pegs, done: Math.floor(fraction * sizeOf(level)), positions: sizeOf(level) };
}

export function finished<Result>(search: Iterator<unknown, Result>): Result {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
