import { checkLaw, drawFailure, type Adapter } from '@kata/laws';
import { conway, Grid } from '@kata/life';
import { describe, expect, test } from 'vitest';
import { around, boxOf, cellsIn, moved, type Cell, type Cells, type Size } from '../cells.ts';
import { kata } from '../index.ts';
import { solution } from '../solution.ts';
import { onAFixedGrid } from '../testing/fixed-grid.ts';

const results = (adapter: Adapter, seed = 1) =>
  kata.laws.map((law) => checkLaw(law, adapter, { seed, timeout: 60_000 }));
const failures = (adapter: Adapter, seed = 1) =>
  results(adapter, seed).filter(({ failure }) => failure);
const firstFailure = (adapter: Adapter) => failures(adapter)[0]!.failure!;

const { lives } = solution;

function byCounting(cells: Cells) {
  const alive = new Set(cells.map(String));
  const counts = new Map<string, number>();
  for (const key of cells.flatMap((cell) => moved(around, cell).map(String)))
    counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts]
    .filter(([key, count]) => lives(alive.has(key), count))
    .map(([key]) => key.split(',').map(Number));
}

function byDistance(cells: Cells) {
  const at =
    (distance: number, [x, y]: Cell) =>
    ([a, b]: Cell) =>
      Math.max(Math.abs(a - x), Math.abs(b - y)) === distance;
  return cells
    .flatMap((cell) => moved(around, cell))
    .filter((cell) => lives(cells.some(at(0, cell)), cells.filter(at(1, cell)).length))
    .filter((cell, index, all) => all.findIndex(at(0, cell)) === index);
}

function onAGridThatFits(cells: Cells) {
  const { left, top, width, height } = boxOf(cells);
  const alive = new Set(moved(cells, [1 - left, 1 - top]).map(String));
  const grid = new Grid({ rows: height + 2, columns: width + 2 }, (y, x) => alive.has(`${x},${y}`));
  return grid
    .map(conway)
    .cells.flatMap((row, y) =>
      row.flatMap((isAlive, x) => (isAlive ? [[x + left - 1, y + top - 1]] : [])),
    );
}

const sizes = [
  [3, 3],
  [4, 4],
  [5, 5],
  [6, 9],
  [7, 7],
  [10, 10],
  [30, 3],
  [40, 25],
].map(([width, height]) => ({ width: width!, height: height! }));

describe('the laws pass', () => {
  test('the engine, and skip none', () => {
    for (const seed of [1, 2, 3])
      expect(results(kata.solution, seed).filter(({ status }) => status !== 'passed')).toEqual([]);
  });

  test.each([
    ['counts neighbors in a map', byCounting],
    ['measures distances in a list', byDistance],
    ['lays a grid around the pattern', onAGridThatFits],
    ['sorts its input', (cells: Cell[]) => byCounting(cells.sort())],
    [
      'returns -0',
      (cells: Cells) => byCounting(cells).map((cell) => cell.map((place) => place || -0)),
    ],
  ])('a solution that %s', (_, next) => {
    for (const seed of [1, 2]) expect(failures({ next }, seed)).toEqual([]);
  });

  test.each(sizes)('a bounded solution of $width by $height, whatever its edges do', (size) => {
    for (const edge of ['dead', 'wraps', 'stays dead'] as const)
      expect(failures(onAFixedGrid(size, edge))).toEqual([]);
  });

  test('a solution whose bounds are huge', () => {
    expect(failures({ next: byCounting, size: { width: 1e9, height: 1e9 } })).toEqual([]);
  });
});

describe('the laws ask', () => {
  function asked(name: 'lives' | 'next', size?: Size) {
    const calls: unknown[][] = [];
    results({
      size,
      [name]: (...args: [never, never]) => (calls.push(args), solution[name](...args)),
    });
    return calls;
  }
  const patterns = (size?: Size) => asked('next', size).map(([cells]) => cells as Cells);

  test('about all 18 cases of lives', () => {
    expect(new Set(asked('lives').map(String)).size).toBe(18);
  });

  test.each([undefined, { width: 3, height: 3 }, { width: 10, height: 10 }])(
    'about all 512 neighborhoods, with the size %o',
    (size) => {
      const law = kata.laws.find(({ name }) => name.includes('512'))!;
      const neighborhoods = (law.cases({ size }).examples as Cells[]).flatMap(
        ({ given: cells }) => {
          const alive = new Set(cells.map(String));
          const y = size?.height === 3 ? 1 : 3;
          const xs = cellsIn({ left: y, top: y, width: size ? size.width - 2 * y : 14, height: 1 });
          return xs.map((middle) =>
            [middle, ...moved(around, middle)].map((cell) => alive.has(String(cell))).join(),
          );
        },
      );
      expect(new Set(neighborhoods).size).toBe(512);
    },
  );

  test('about one cell and more than 50, on both sides of the origin and beyond 1,000', () => {
    const all = patterns();
    expect(all.some((cells) => cells.length === 1)).toBe(true);
    expect(all.some((cells) => cells.length > 50)).toBe(true);
    expect(all.some((cells) => cells.some(([x]) => x < 0) && cells.some(([x]) => x > 0))).toBe(
      true,
    );
    expect(Math.min(...all.flat(2))).toBeLessThan(-1000);
    expect(Math.max(...all.flat(2))).toBeGreaterThan(1000);
    expect(all.flat(2).some((place) => Object.is(place, -0))).toBe(false);
  });

  test('a bounded solution about all of its world, and nothing outside it', () => {
    const size = { width: 20, height: 12 };
    expect(boxOf(patterns(size).flat())).toEqual({ left: 0, top: 0, ...size });
  });
});

describe('the laws catch', () => {
  const cases = [true, false].flatMap((alive) =>
    [0, 1, 2, 3, 4, 5, 6, 7, 8].map((count) => `${alive},${count}`),
  );

  test.each([3, 5, 10])('any one wrong case of the rule on a grid of side %i', (side) => {
    const law = kata.laws.find(({ name }) => name.includes('512'))!;
    for (const wrong of cases) {
      const adapter = onAFixedGrid(
        { width: side, height: side },
        'dead',
        (alive, count) => lives(alive, count) !== (`${alive},${count}` === wrong),
      );
      expect(checkLaw(law, adapter, { seed: 1 }).failure?.sentence, wrong).toMatch(
        /^Look at the marked cell/,
      );
    }
  });

  test.each([100, 1000])('cells that are stored under the key %i * x + y', (factor) => {
    const next = (cells: Cells) => {
      const keys = new Set(cells.map(([x, y]) => factor * x + y));
      const isAlive = ([x, y]: Cell) => keys.has(factor * x + y);
      const candidates = new Map(
        cells.flatMap((cell) => moved(around, cell)).map((cell) => [String(cell), cell]),
      );
      return [...candidates.values()].filter((cell) =>
        lives(isAlive(cell), moved(around, cell).filter(isAlive).length),
      );
    };
    expect(failures({ next }).map(({ name }) => name)).toEqual(['Distant groups evolve apart']);
  });

  test('a world that is never emptied between calls', () => {
    const world = new Map<string, Cell>();
    const next = (cells: Cells) => {
      for (const cell of cells) world.set(String(cell), cell);
      return byCounting([...world.values()]);
    };
    const law = kata.laws.find(({ name }) => name.includes('carries over'))!;
    expect(checkLaw(law, { next }, { seed: 1 }).status).toBe('failed');
  });

  test('a cell that appears far away', () => {
    const next = (cells: Cells) => [...byCounting(cells), [1e9, -1e9]];
    const { failure } = failures({ next }).find(({ name }) => name.includes('faster'))!;
    expect(failure?.sentence).toContain('(1000000000,-1000000000)');
  });
});

describe('a failure', () => {
  test('draws the fewest cells that show it', () => {
    const { next } = kata.plantedBugs.find(({ name }) => name === 'No births')!.adapter;
    expect(drawFailure(firstFailure({ next }), 100)).toEqual([
      'Look at the marked cell, at (3,1): a dead cell with 3 live neighbors is born. Yours stays dead.',
      '',
      'Given         Expected      Actual',
      ' . . . . .     . . . . .     . . . . .',
      ' . .[.]. .     . .[O]. .     . .[.]. .',
      ' . O O O .     . . O . .     . . O . .',
      ' . . . . .     . . O . .     . . . . .',
      ' . . . . .     . . . . .     . . . . .',
    ]);
  });

  test.each([
    [{ lives: () => 1 }, 'lives(true, 0) returned 1. It should return true or false.'],
    [{ next: () => new Set() }, 'next([]) returned Set(0) {}. It should return an array'],
    [{ next: () => [{ x: 0, y: 0 }] }, 'returned [ { x: 0, y: 0 } ]. It should return an array'],
    [{ next: () => [['0', '0']] }, "returned [ [ '0', '0' ] ]. It should return an array"],
    [{ next: () => [[NaN, 0]] }, 'pairs of whole numbers'],
    [{ next: () => Array(3) }, 'pairs of whole numbers'],
    [
      { next: byCounting, size: 10 },
      'exports size as 10. It should be like { width: 12, height: 9 }',
    ],
    [{ next: byCounting, size: { width: 2, height: 9 } }, 'whole numbers from 3 up'],
  ])('names the wrong shape: %#', (adapter, words) => {
    expect(firstFailure(adapter).sentence).toContain(words);
  });
});
