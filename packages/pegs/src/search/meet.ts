import { Board } from '../board/board.ts';
import { groupFor, pathsAt, type Groups } from '../grouped/groups.ts';
import type { Split } from '../grouped/split.ts';
import { eachGroup, type Search, type Share } from './search.ts';
import { Walk } from './walk.ts';

/** What a count is asked. It answers for one hole in each group of finishes. */
export interface Problem {
  readonly board: Board;
  /** Finishing holes, grouped with their images. */
  readonly finishes: readonly (readonly number[])[];
  readonly split: Split;
  readonly memory: number;
  readonly share: Share | undefined;
}

/**
 * Counts by walking only halfway, from both ends.
 *
 * Played backward, with pegs and empty holes swapped, a solution is again a solution. So the ways
 * from a position to a finish are the ways to its complement from a board that lacks only that peg.
 * If that board is the start itself, one half walk serves for both.
 */
export function* meetInTheMiddle(problem: Problem): Search<bigint[]> {
  const { board, finishes, split, share } = problem;
  const memory = needsSecondWalk(problem) ? problem.memory / 2 : problem.memory;
  const half = board.shape.holes.length / 2;
  const walkFrom = (starts: Board[]): Walk => new Walk(starts, split, memory, share);

  const forward = walkFrom([board]);
  const halfway = yield* forward.downTo(Math.ceil(half));
  // With an odd number of holes, the two halves end one jump apart.
  const middle = yield* forward.downTo(Math.floor(half));
  const totals = [];
  for (const orbit of finishes) {
    const lacking = orbit.map((hole) => new Board(hole, board.shape));
    const isStart = startsEmpty(orbit, board);
    const backward = isStart ? halfway : yield* walkFrom(lacking).downTo(halfway.pegs);
    totals.push((yield* join(middle, backward, split)) / BigInt(orbit.length));
  }
  return totals;
}

export const needsSecondWalk = ({ board, finishes }: Problem): boolean =>
  finishes.some((orbit) => !startsEmpty(orbit, board));

const startsEmpty = (orbit: readonly number[], board: Board): boolean =>
  orbit.every((hole) => board.pegIsEmpty(hole));

/** The paths to each board of one level, times the paths to its complement in the other. */
function* join(forward: Groups, backward: Groups, split: Split): Search<bigint> {
  // Where each rest was last seen, which may have been in an earlier group.
  const seenAt = new Uint32Array(split.fullRest + 1);
  let total = 0n;
  yield* eachGroup(forward, (key, group) => {
    const { key: opposite, back } = split.leastImage(split.keyRules.full - key);
    const others = groupFor(opposite, backward);
    let paths = 0n;
    for (let cell = 0; cell < group.length; cell += forward.width) seenAt[group[cell]!] = cell;
    for (let other = 0; other < others.length; other += backward.width) {
      const rest = split.fullRest - back(others[other]!);
      const cell = seenAt[rest]!;
      if (group[cell] === rest)
        paths += pathsAt(group, forward.width, cell) * pathsAt(others, backward.width, other);
    }
    total += paths * BigInt(split.keyRules.countImages(key));
  });
  return total;
}
