import type { Geometry } from '../board/symmetries.ts';
import type { Groups } from './groups.ts';
import { Split } from './split.ts';
import { Tally } from './tally.ts';

/** What a search shares. Pass it on whole: it holds more than it shows. */
export interface Work {
  /** How many boards it starts from. */
  readonly positions: number;
}

/**
 * One jump from every board of a level, as plain data that any number of threads can work on.
 * Each takes the next few groups that nobody has taken, so no two write to the same place.
 */
export interface LevelWork extends Work {
  readonly geometry: Geometry;
  readonly before: Groups;
  /** At first it has only its keys. */
  readonly next: Groups;
  readonly counters: Uint32Array;
}

export const counter = { groupsTaken: 0, groupsDone: 1, cellsNeeded: 2, overflows: 3 } as const;

const groupsPerPart = 16;

/** Does parts of the work until all are taken, with a pause after it has taken each. */
export function* doParts(work: LevelWork, split = new Split(work.geometry)): Generator<void, void> {
  const { before, next, counters } = work;
  const tally = new Tally(split, next.width);
  for (;;) {
    const first = Atomics.add(counters, counter.groupsTaken, groupsPerPart);
    const keys = next.keys.subarray(first, first + groupsPerPart);
    if (keys.length === 0) return;
    yield;
    keys.forEach((key, n) => {
      // A jump played backward is a jump on the complement.
      for (const jump of split.jumpsFrom(split.keyRules.full - key)) tally.add(key, jump, before);
      const length = tally.size * next.width;
      const start = Atomics.add(counters, counter.cellsNeeded, length);
      next.bounds.set([start, start + length], 2 * (first + n));
      if (!tally.moveTo(next.cells, start)) Atomics.add(counters, counter.overflows, 1);
    });
    Atomics.add(counters, counter.groupsDone, keys.length);
  }
}
