import fc from 'fast-check';
import { expect, test } from 'vitest';
import { doParts } from '../grouped/work.ts';
import { Board, census, count, helpWith, shapes, stepwise } from '../index.ts';

/** Runs a search with so many helpers. At each pause, `turns` says who goes on. */
function together(start, helpers, turns) {
  const queues = Array.from({ length: helpers }, () => []);
  // A thread gets a copy of the work, in which only shared memory is the same.
  const search = start((work) =>
    queues.forEach((each) => each.push(doParts(structuredClone(work)))),
  );
  for (const turn of turns) {
    const queue = queues[turn % (helpers + 1)];
    if (queue?.[0]?.next().done) queue.shift();
    if (queue) continue;
    const { done, value } = search.next();
    if (done) return value;
  }
}

const opening = fc.nat(14).map((hole) => new Board(hole));
const endgame = fc.subarray([...Array(20).keys()], { minLength: 7, maxLength: 9 }).map((pegs) =>
  Board.withPegs(
    pegs.map((hole) => hole + 6),
    shapes.english,
  ),
);
const anyTurns = fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat())));

test.each([
  ['census', census],
  ['count', count],
])('a %s is the same with any number of helpers, in any order', (name, alone) => {
  fc.assert(
    fc.property(fc.oneof(opening, endgame), fc.nat(7), anyTurns, (board, helpers, turns) => {
      const start = (share) => stepwise[name](board, { share });

      expect(together(start, helpers, turns)).toEqual(alone(board));
    }),
    { numRuns: 25 },
  );
});

test('a helper that is quick does all the work', () => {
  const undone = [];
  const share = (work) => {
    helpWith(structuredClone(work));
    undone.push(!doParts(work).next().done);
  };

  expect(count(new Board(7, shapes.triangle6), { share }).solutions).toBe(266871356732n);
  expect(new Set(undone)).toEqual(new Set([false]));
});

test('work that nobody helps with is done all the same', () => {
  expect(count(new Board(), { share: () => undefined }).solutions).toBe(29760n);
});
