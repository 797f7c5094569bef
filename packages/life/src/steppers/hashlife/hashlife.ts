import { LifeError } from '../../life-error.ts';
import { OutOfMemory } from '../../limits.ts';
import { checkLevel } from '../../quadtree/blocks.ts';
import { empty, leafLevel, Nodes, type Node } from '../../quadtree/nodes.ts';
import { copy, levelFor, sideOf, type Quadtree } from '../../quadtree/quadtree.ts';
import { hasEdges } from '../../rule.ts';
import type { Space } from '../../space.ts';
import type { Stepper } from '../stepper.ts';
import { blockStepper } from './block-stepper.ts';
import { collectGarbage } from './collect-garbage.ts';
import { Futures, pause } from './futures.ts';

const futuresPerSlice = 20_000;

/** With less room than this after a collection, the run would do little else but collect. */
const fullestAfterCollection = 0.9;

/** Leaps by powers of two. It is the quickest way for patterns that repeat in space or time. */
export class HashLife implements Stepper {
  readonly #futures: Futures;
  #tree: Quadtree;
  /** Leaps start short and double, so that a long run has progress to show. */
  #longestLeap = 3;

  constructor(tree: Quadtree, { rule }: Space, memory: number) {
    if (hasEdges(rule)) {
      throw new LifeError(`HashLife needs the infinite plane. Use tiles for ${rule.name}.`);
    }
    const nodes = new Nodes(memory);
    this.#tree = copy(tree, nodes);
    this.#futures = new Futures(nodes, blockStepper(nodes, rule));
  }

  /** How many futures have been computed. */
  get work(): number {
    return this.#futures.work;
  }

  advance(wanted: bigint): bigint {
    const exponent = Math.min(levelFor(wanted + 1n) - 1, this.#longestLeap);
    try {
      this.#leap(exponent);
      if (exponent === this.#longestLeap) this.#longestLeap++;
      return 1n << BigInt(exponent);
    } catch (error) {
      if (error instanceof OutOfMemory) this.#makeRoom(error);
      else if (error !== pause) throw error;
      return 0n;
    }
  }

  snapshot(): Quadtree {
    return copy(this.#tree, new Nodes(Infinity));
  }

  #leap(exponent: number): void {
    // A future is only the middle half, and the cells need room to spread inside that.
    while (this.#tree.level < Math.max(exponent + 3, 6) || !fitsMiddleQuarter(this.#tree)) {
      this.#tree = withMargin(this.#tree);
    }
    const { nodes, root, level, left, top } = this.#tree;
    const quarter = sideOf(level - 2);
    const future = this.#futures.of(root, level, exponent, futuresPerSlice);
    this.#tree = {
      nodes,
      root: future,
      level: level - 1,
      left: left + quarter,
      top: top + quarter,
    };
  }

  #makeRoom(error: OutOfMemory): void {
    const { nodes, root } = this.#tree;
    const [movedRoot = empty] = collectGarbage(nodes, [root, ...this.#futures.takeNeeded()]);
    this.#tree = { ...this.#tree, root: movedRoot };
    if (nodes.count > nodes.capacity * fullestAfterCollection) throw error;
  }
}

/** Whether all live cells are in the four great-grandchildren around the center. */
function fitsMiddleQuarter({ nodes, root }: Quadtree): boolean {
  const hugs = (node: Node, corner: number, depth: number): boolean =>
    depth === 0 ||
    nodes
      .quarters(node)
      .every((quarter, place) =>
        place === corner ? hugs(quarter, corner, depth - 1) : quarter === empty,
      );
  return nodes.quarters(root).every((quarter, place) => hugs(quarter, 3 - place, 2));
}

/** The same cells, in a square of twice the side. */
function withMargin({ nodes, root, level, left, top }: Quadtree): Quadtree {
  checkLevel(level + 1);
  if (level === leafLevel) {
    return { nodes, root: nodes.join(root, empty, empty, empty), level: level + 1, left, top };
  }
  const half = sideOf(level - 1);
  const wider = nodes.join(
    nodes.join(empty, empty, empty, nodes.nw(root)),
    nodes.join(empty, empty, nodes.ne(root), empty),
    nodes.join(empty, nodes.sw(root), empty, empty),
    nodes.join(nodes.se(root), empty, empty, empty),
  );
  return { nodes, root: wider, level: level + 1, left: left - half, top: top - half };
}
