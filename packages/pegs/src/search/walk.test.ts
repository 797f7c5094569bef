import { expect, test } from 'vitest';
import { geometryOf } from '../board/symmetries.ts';
import { base } from '../grouped/groups.ts';
import { Split } from '../grouped/split.ts';
import { Board, shapes } from '../index.ts';
import { finished } from './search.ts';
import { Walk } from './walk.ts';

test.each([base - 1, base / 2])('with %d paths to the start, the counts stay exact', (paths) => {
  const board = new Board(0, shapes.triangle6);
  const walk = new Walk([board], new Split(geometryOf(board.shape, board.pegs(), [])), 1e8);
  walk.level.cells[1] = paths;

  finished(walk.downTo(1));

  expect(walk.pathsTo([12])).toBe(BigInt(paths) * 13925983138n);
});
