import { OutOfMemory } from '../limits.ts';
import { treeOfCells } from '../quadtree/canvas.ts';
import { cellsOf } from '../quadtree/cells.ts';
import { populationOf } from '../quadtree/measure.ts';
import type { Quadtree } from '../quadtree/quadtree.ts';
import { axesOf, gridOf, type Box, type Point, type Space } from '../space.ts';
import type { Stepper } from './stepper.ts';

/** One generation, as the rule says it. The other steppers are held equal to this. */
function next(cells: readonly Point[], space: Space): Point[] {
  const { birth, survival } = space.rule;
  const tallies = new Map<string, { cell: Point; isAlive: boolean; neighbors: number }>();
  const tallyOf = (cell: Point) => {
    const key = `${cell[0]},${cell[1]}`;
    const tally = tallies.get(key) ?? { cell, isAlive: false, neighbors: 0 };
    tallies.set(key, tally);
    return tally;
  };

  if (birth.includes(0)) for (const cell of everyCellOf(gridOf(space))) tallyOf(cell);
  for (const cell of cells) {
    tallyOf(cell).isAlive = true;
    for (const neighbor of neighborsOf(cell, space)) tallyOf(neighbor).neighbors++;
  }
  return [...tallies.values()]
    .filter(({ isAlive, neighbors }) => (isAlive ? survival : birth).includes(neighbors))
    .map(({ cell }) => cell);
}

function* neighborsOf([x, y]: Point, space: Space): Generator<Point> {
  const [across, down] = axesOf(space);
  for (const dx of [-1n, 0n, 1n]) {
    for (const dy of dx === 0n ? [-1n, 1n] : [-1n, 0n, 1n]) {
      const [column, row] = [across.locate(x + dx), down.locate(y + dy)];
      if (column !== undefined && row !== undefined) yield [column, row];
    }
  }
}

function* everyCellOf({ left, top, width, height }: Box): Generator<Point> {
  for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) yield [x, y];
}

/** A live cell, with the tallies of its neighbors. */
const bytesPerCell = 2000;

export class Reference implements Stepper {
  #cells: Point[];

  constructor(
    tree: Quadtree,
    private readonly space: Space,
    private readonly memory: number,
  ) {
    const { birth, width, height } = space.rule;
    this.#makeRoomFor(birth.includes(0) ? width * height : Number(populationOf(tree)));
    this.#cells = [...cellsOf(tree, 'by row')];
  }

  advance(): bigint {
    this.#makeRoomFor(this.#cells.length);
    this.#cells = next(this.#cells, this.space);
    return 1n;
  }

  snapshot(): Quadtree {
    return treeOfCells(this.#cells);
  }

  #makeRoomFor(cells: number): void {
    if (cells * bytesPerCell > this.memory) throw new OutOfMemory(this.memory);
  }
}
