import type { Board } from '../board/board.ts';
import type { Shape } from '../board/shape.ts';
import { doParts, type LevelWork, type Work } from '../grouped/work.ts';
import { census as takingCensus, type Census } from './census.ts';
import { count as counting, type Count } from './count.ts';
import { hint as hinting, type Hint } from './hint.ts';
import { finished, type Goal, type Limits } from './search.ts';
import { solve as solving, type Solution } from './solve.ts';

/** Looks for jumps that leave one peg. The board itself does not move. */
export const solve = (board: Board, goal?: Goal): Solution => finished(solving(board, goal));

/** Says which of the legal jumps still win, and which lose. */
export const hint = (board: Board, goal?: Goal): Hint => finished(hinting(board, goal));

/** Counts the solutions exactly. Throws `TooLarge` if that needs more memory. */
export const count = (board: Board, goal?: Goal): Count => finished(counting(board, goal));

/**
 * Walks every game from a board or, given a shape, from all its starts together.
 * Throws `TooLarge` if that needs more memory.
 */
export const census = (start: Board | Shape, limits?: Limits): Census =>
  finished(takingCensus(start, limits));

/** Does parts of the work that a search shares, until none is left. Call it on another thread. */
export const helpWith = (work: Work): void => finished(doParts(work as LevelWork));

/** The same searches as generators, for a caller that shows progress or must stay responsive. */
export const stepwise = {
  solve: solving,
  hint: hinting,
  count: counting,
  census: takingCensus,
} as const;
