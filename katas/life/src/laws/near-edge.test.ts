import { checkLaw, drawFailure, seedsThatMiss, type Adapter } from '@kata/laws';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { among, around, cellsIn, keyOf, moved, type Cell, type Cells } from '../cells.ts';
import { kata } from '../index.ts';
import { solution } from '../solution.ts';
import { edges, onAFixedGrid } from '../testing/fixed-grid.ts';
import { depthIn } from '../world.ts';
import { edgePatterns } from './near-edge.ts';

const { lives } = solution;
const options = { seed: 1, timeout: 60_000 };
const anywhere = kata.laws.find(({ name }) => name.includes('wherever it is'))!;
const failureOf = (adapter: Adapter) => checkLaw(anywhere, adapter, options).failure;

const side = fc.integer({ min: 5, max: 14 });
const anySize = fc.record({ width: side, height: side });
const oneInFromTheEdge = (size: { width: number; height: number }) =>
  cellsIn({ left: 0, top: 0, ...size }).filter((cell) => depthIn(size, cell) === 1);

test('a solution that mixes up width and height is caught for each of 100 seeds', () => {
  const size = { width: 8, height: 6 };
  const adapter = onAFixedGrid(
    size,
    'dead',
    (alive, count, [x]) => lives(alive, count) || (alive && x >= size.height),
  );
  expect(adapter.next([[6, 3]])).toEqual([[6, 3]]);
  expect(seedsThatMiss(kata.laws, adapter)).toEqual([]);
  expect(drawFailure(failureOf(adapter)!, 120)).toMatchInlineSnapshot(`
    [
      "In a world of 8 by 6, the edge is up to you, but every cell inside it follows the rules. Look at the marked cell, at",
      "(6,3): a live cell with 0 live neighbors dies. Yours survives.",
      "",
      "Given     Expected    Actual",
      " . . .     . . .       . . .",
      " .[O].     .[.].       .[O].",
      " . . .     . . .       . . .",
    ]
  `);
});

test('each cell one in from the edge meets all 18 cases of the rule', () => {
  fc.assert(
    fc.property(anySize, (size) => {
      const patterns = [[], ...edgePatterns(size)].map(among);
      for (const cell of oneInFromTheEdge(size)) {
        const cases = patterns.map(
          (isAlive) => `${isAlive(cell)},${moved(around, cell).filter(isAlive).length}`,
        );
        expect(new Set(cases).size).toBe(18);
      }
    }),
    { numRuns: 10 },
  );
});

test('one wrong case at one such cell is caught and marked, whatever the edge does', () => {
  const counted = fc.constantFrom(...edges.filter((edge) => edge !== 'is wiped first'));
  fc.assert(
    fc.property(anySize, counted, fc.nat(), fc.boolean(), fc.nat(8), (size, edge, n, ...wrong) => {
      const cells = oneInFromTheEdge(size);
      const place = keyOf(cells[n % cells.length]!);
      const adapter = onAFixedGrid(
        size,
        edge,
        (alive, count, cell) =>
          lives(alive, count) !==
          (alive === wrong[0] && count === wrong[1] && keyOf(cell) === place),
      );
      expect(failureOf(adapter)?.sentence).toContain(`(${place})`);
    }),
    { numRuns: 15 },
  );
});

test('a solution that wipes its edge is shown its mistake with no cell on the edge', () => {
  const fate = (alive: boolean, count: number, [, y]: Cell) => y !== 6 && lives(alive, count);
  const { example } = failureOf(onAFixedGrid({ width: 10, height: 8 }, 'is wiped first', fate))!;
  expect(example).toMatch(/next\(\[(\[[1-8], [1-6]\](, )?){3}\]\)\)\.toContainEqual\(\[\d, 6\]\)/);
});

test.each([
  ['the first column', ([x]: Cell) => x > 0],
  ['the last row', ([, y]: Cell) => y < 7],
  ['the whole edge', (cell: Cell) => depthIn({ width: 10, height: 8 }, cell) > 0],
])('a solution with a living edge that overlooks %s is caught', (_, isSeen) => {
  const { size, next } = onAFixedGrid({ width: 10, height: 8 }, 'dead');
  expect(failureOf({ size, next: (cells: Cells) => next(cells.filter(isSeen)) })).toBeDefined();
});

test('the far edges of a huge world are checked', () => {
  const size = { width: 1e6, height: 500 };
  const next = (cells: Cells) => solution.next(cells).filter(([x]) => x < size.width - 2);
  expect(failureOf({ size, next })?.sentence).toContain('(999998,');
});

test.each(edges)('every law passes a solution whose edge is "%s"', (edge) => {
  for (const size of [
    { width: 5, height: 6 },
    { width: 12, height: 13 },
  ]) {
    const results = kata.laws.map((law) => checkLaw(law, onAFixedGrid(size, edge), options));
    expect(results.filter(({ failure }) => failure)).toEqual([]);
  }
});

test('in a world of 3 by 3, no answer at all does not pass for a dead edge', () => {
  expect(seedsThatMiss(kata.laws, { size: { width: 3, height: 3 }, next: () => [] })).toEqual([]);
});

test('a design that takes any size is tried both ways around, and told which', () => {
  const size = [
    { width: 8, height: 6 },
    { width: 6, height: 8 },
  ];
  const right = (cells: Cells, given) => onAFixedGrid(given, 'dead').next(cells);
  // It stops at the row whose number is the width, which is too soon only in a tall world.
  const wrong = (cells: Cells, given) => right(cells, given).filter(([, y]) => y < given.width);
  const statuses = (adapter: Adapter) =>
    kata.laws.map((law) => checkLaw(law, adapter, options).status);
  expect(statuses({ size, next: right })).not.toContain('failed');
  expect(statuses({ size: size.slice(0, 1), next: wrong })).not.toContain('failed');
  expect(failureOf({ size, next: wrong })?.sentence).toContain('In a world of 6 by 8');
});
