import { OutOfMemory } from '../../limits.ts';
import { countBlocks, forEachBlock, treeOfBlocks, type Block } from '../../quadtree/blocks.ts';
import { boxOf } from '../../quadtree/measure.ts';
import type { Quadtree } from '../../quadtree/quadtree.ts';
import { reframe, squareOver } from '../../quadtree/reframe.ts';
import { hasEdges } from '../../rule.ts';
import type { Point, Space } from '../../space.ts';
import type { Kernel } from '../../wasm/kernel-memory.ts';
import type { Stepper } from '../stepper.ts';
import { tileLayout, word } from './layout.ts';
import { stepKernel } from './step-kernel.ts';
import { Tiling } from './tiling.ts';
import { wakeKernel } from './wake-kernel.ts';

const tileStepsPerSlice = 50_000;

/**
 * Steps tiles of 32×32 cells, four rows at a time. It is the quickest way through chaos.
 *
 * Each tile keeps two generations, and writes the next over the older. Where nothing nearby
 * differs from two generations ago, the older one already is the next. So still lifes and
 * blinkers, which are most of what chaos leaves behind, sleep and cost nothing.
 */
export class Tiles implements Stepper {
  readonly #tiling: Tiling;
  readonly #stepKernel: Kernel;
  readonly #origin: Point;
  /** Where in each tile the present generation is. */
  #now = tileLayout.evenGeneration;
  /** The first two generations have no past to compare with, so these tiles stay awake. */
  #newcomers: number[] = [];

  constructor(tree: Quadtree, space: Space, memory: number) {
    const tiling = new Tiling(space.rule, memory);
    tiling.makeRoomFor(countBlocks(tree));
    const aligned = hasEdges(space.rule) ? alignedToGrid(tree, space) : tree;
    forEachBlock(aligned, (x, y, rows) => {
      const tile = tiling.tileAt(x, y);
      tiling.words.set(rows, word(tile));
    });
    if (space.rule.birth.includes(0)) tiling.cover();
    tiling.tiles.forEach((tile) => this.#newcomers.push(tile));

    this.#tiling = tiling;
    this.#stepKernel = stepKernel(space.rule);
    this.#origin = [aligned.left, aligned.top];
  }

  get size(): number {
    return this.#tiling.tiles.size;
  }

  /** How many tiles a generation takes, as things are. */
  get activity(): number {
    return this.#newcomers.length || this.#tiling.awakeCount;
  }

  advance(wanted: bigint): bigint {
    const most = Number(wanted);
    let made = 0;
    try {
      for (let work = 0; made < most && work < tileStepsPerSlice; made++) {
        if (this.activity === 0) return BigInt(made) + this.#sleepThrough(wanted - BigInt(made));
        work += this.activity;
        this.#wake();
        this.#step();
      }
    } catch (error) {
      // The generations so far are good. The next call meets the same error.
      if (made === 0 || !(error instanceof OutOfMemory)) throw error;
    }
    return BigInt(made);
  }

  snapshot(): Quadtree {
    const blocks: Block[] = [];
    this.#tiling.tiles.forEach((tile, x, y) => blocks.push({ x, y, at: word(tile + this.#now) }));
    return treeOfBlocks(blocks, this.#tiling.words, this.#origin, Infinity);
  }

  #sleepThrough(generations: bigint): bigint {
    if (generations % 2n === 1n) this.#now ^= tileLayout.oddGeneration;
    return generations;
  }

  #wake(): void {
    const tiling = this.#tiling;
    for (const tile of this.#newcomers) tiling.shake(tile);
    let stop = tiling.run(wakeKernel, tiling.awakeCount - 1);
    for (; stop >= 0; stop = tiling.run(wakeKernel, stop >> 3))
      tiling.addBeside(stop >> 3, stop & 7);
    tiling.sweep();
  }

  #step(): void {
    this.#tiling.run(this.#stepKernel, this.#now);
    this.#now ^= tileLayout.oddGeneration;
    if (this.#now === tileLayout.evenGeneration) this.#newcomers = [];
  }
}

/** Along a bounded side, the first tile must start where the grid does. */
function alignedToGrid(tree: Quadtree, { rule, corner }: Space): Quadtree {
  const left = rule.width > 0 ? corner[0] : tree.left;
  const top = rule.height > 0 ? corner[1] : tree.top;
  const box = boxOf(tree);
  if (!box || (left === tree.left && top === tree.top)) return { ...tree, left, top };
  const [width, height] = [box.left + box.width - left, box.top + box.height - top];
  return reframe(tree, squareOver({ left, top, width, height }));
}
