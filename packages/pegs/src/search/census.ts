import { Board } from '../board/board.ts';
import type { Shape } from '../board/shape.ts';
import { geometryOf } from '../board/symmetries.ts';
import { pathsAt, sizeOf } from '../grouped/groups.ts';
import { Split } from '../grouped/split.ts';
import { defaultMemory, eachGroup, type Limits, type Search } from './search.ts';
import { Walk } from './walk.ts';

/** Everything that can happen from a start. */
export interface Census {
  /** The boards that can be reached, the start among them. */
  readonly boards: number;
  /** Those with one peg. */
  readonly winners: number;
  /** The hole where each winner has its peg. */
  readonly finishes: readonly number[];
  /** The different ways to play until no jump is left. */
  readonly games: bigint;
  /** The boards with each number of pegs, and the games that end there, most pegs first. */
  readonly byPegs: readonly { pegs: number; boards: number; games: bigint }[];
}

export function* census(start: Board | Shape, limits: Limits = {}): Search<Census> {
  const isOne = start instanceof Board;
  const shape = isOne ? start.shape : start;
  const holes = [...shape.holes.keys()];
  const starts = isOne ? [start] : holes.map((hole) => new Board(hole, shape));
  const split = new Split(geometryOf(shape, isOne ? start.pegs() : holes, holes));
  const walk = new Walk(starts, split, limits.memory ?? defaultMemory, limits.share);
  const byPegs = [];
  let finishes: number[] = [];
  for (; sizeOf(walk.level) > 0; yield* walk.stepToward(0)) {
    byPegs.push(yield* survey(walk));
    if (walk.level.pegs === 1) finishes = holes.filter((hole) => walk.pathsTo([hole]) > 0n);
  }
  return {
    boards: byPegs.reduce((total, { boards }) => total + boards, 0),
    winners: finishes.length,
    finishes,
    games: byPegs.reduce((total, { games }) => total + games, 0n),
    byPegs,
  };
}

/** The boards that a walk's level stands for, and the paths into those where no jump is left. */
function* survey({ level, split }: Walk): Search<Census['byPegs'][number]> {
  const found = { pegs: level.pegs, boards: 0, games: 0n };
  yield* eachGroup(level, (key, group) => {
    const jumps = split.jumpsFrom(key);
    const images = split.keyRules.countImages(key);
    found.boards += (images * group.length) / level.width;
    for (let cell = 0; cell < group.length; cell += level.width)
      if (jumps.every(({ restHoles, restPegs }) => (group[cell]! & restHoles) !== restPegs))
        found.games += BigInt(images) * pathsAt(group, level.width, cell);
  });
  return found;
}
