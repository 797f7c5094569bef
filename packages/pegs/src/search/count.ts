import type { Board } from '../board/board.ts';
import { geometryOf, orbits } from '../board/symmetries.ts';
import { Split } from '../grouped/split.ts';
import { allowedFinishes } from './finishes.ts';
import { meetInTheMiddle, needsSecondWalk, type Problem } from './meet.ts';
import { defaultMemory, type Goal, type Search } from './search.ts';
import { TooLarge } from './too-large.ts';
import { Walk } from './walk.ts';

/** The different sequences of jumps that leave one peg. Mirror images count separately. */
export interface Count {
  readonly solutions: bigint;
  /** For each hole where some solution ends, in order. */
  readonly byFinish: ReadonlyMap<number, bigint>;
}

export function* count(board: Board, goal: Goal = {}): Search<Count> {
  const { finish, memory = defaultMemory, share } = goal;
  const holes = allowedFinishes(board, finish);
  const split = new Split(geometryOf(board.shape, board.pegs(), holes));
  const finishes = orbits(holes, split.geometry.symmetries);
  const problem = { board, finishes, split, memory, share };
  const totals = holes.length > 0 ? yield* countTotals(problem) : [];
  const byFinish = finishes
    .flatMap((orbit, n) => orbit.map((hole) => [hole, totals[n]!] as const))
    .filter(([, solutions]) => solutions > 0n)
    .sort(([a], [b]) => a - b);
  const solutions = byFinish.reduce((sum, [, each]) => sum + each, 0n);
  return { solutions, byFinish: new Map(byFinish) };
}

/** The first half of a walk costs a third of the whole, but a meeting takes one for each finish. */
function* countTotals(problem: Problem): Search<bigint[]> {
  try {
    const isOpening = problem.board.numEmptyPegs() === 1;
    if (isOpening && problem.finishes.length <= 2) return yield* meetInTheMiddle(problem);
  } catch (error) {
    // One whole walk may fit where two halves do not.
    if (!(error instanceof TooLarge) || !needsSecondWalk(problem)) throw error;
  }
  return yield* walkToTheEnd(problem);
}

function* walkToTheEnd({ board, finishes, split, memory, share }: Problem): Search<bigint[]> {
  const walk = new Walk([board], split, memory, share);
  yield* walk.downTo(1);
  return finishes.map((orbit) => walk.pathsTo(orbit.slice(0, 1)));
}
