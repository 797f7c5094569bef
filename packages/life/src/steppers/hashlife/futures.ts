import { blockLevel } from '../../quadtree/blocks.ts';
import { empty, type Node, type Nodes } from '../../quadtree/nodes.ts';
import type { StepBlock } from './block-stepper.ts';

/** Ends a slice of work. What was found is remembered, so asking again soon gets back there. */
export const pause = new Error('The slice is over.');

/**
 * The heart of HashLife. Nothing travels faster than one cell a generation, so a square of side
 * 2^n decides its own middle half for 2^(n-2) generations, whatever lies around it. That future is
 * put together from the futures of smaller squares, and computed once for each distinct square.
 */
export class Futures {
  /** How many futures have been computed. */
  work = 0;
  readonly #stack: Node[] = [];
  #depth = 0;
  #exponent = 0;
  #pauseAt = 0;

  constructor(
    private readonly nodes: Nodes,
    private readonly stepBlock: StepBlock,
  ) {}

  /** The middle of a node 2^`exponent` generations on. Throws `pause` when the budget is spent. */
  of(node: Node, level: number, exponent: number, budget: number): Node {
    this.#exponent = exponent;
    this.#pauseAt = this.work + budget;
    this.#depth = 0;
    return this.#future(node, level);
  }

  /** The nodes that an unfinished future is built from, which must outlive a garbage collection. */
  takeNeeded(): Node[] {
    const needed = this.#stack.slice(0, this.#depth);
    this.#depth = 0;
    return needed;
  }

  #future(node: Node, level: number): Node {
    if (node === empty) return empty;
    const exponent = Math.min(this.#exponent, level - 2);
    if (!this.nodes.knowsFuture(node, exponent)) {
      const depth = this.#depth;
      this.nodes.remember(node, exponent, this.#compute(node, level, exponent));
      this.#depth = depth;
      if (++this.work >= this.#pauseAt) throw pause;
    }
    return this.nodes.future(node);
  }

  /*
   * The sixteen grandchildren make nine overlapping squares. Their futures, halfway there,
   * make four overlapping squares, and the futures of those are the quarters of the answer.
   *
   *   a b c d
   *   e f g h      q r s
   *   i j k l  →   t u v  →  2 × 2
   *   m n o p      w x y
   */
  // prettier-ignore
  #compute(node: Node, level: number, exponent: number): Node {
    if (level === blockLevel) return this.stepBlock(node, 1 << exponent);
    const { nodes } = this;
    const nw = nodes.nw(node), ne = nodes.ne(node), sw = nodes.sw(node), se = nodes.se(node);

    const a = nodes.nw(nw), b = nodes.ne(nw), c = nodes.nw(ne), d = nodes.ne(ne);
    const e = nodes.sw(nw), f = nodes.se(nw), g = nodes.sw(ne), h = nodes.se(ne);
    const i = nodes.nw(sw), j = nodes.ne(sw), k = nodes.nw(se), l = nodes.ne(se);
    const m = nodes.sw(sw), n = nodes.se(sw), o = nodes.sw(se), p = nodes.se(se);

    // A shorter step than the node allows takes all of its generations in the second half.
    const below = level - 1;
    if (exponent < level - 2) return this.#secondHalf(below,
      this.#middle(a, b, e, f), this.#middle(b, c, f, g), this.#middle(c, d, g, h),
      this.#middle(e, f, i, j), this.#middle(f, g, j, k), this.#middle(g, h, k, l),
      this.#middle(i, j, m, n), this.#middle(j, k, n, o), this.#middle(k, l, o, p));

    // A join mostly waits for memory. Side by side, several can wait at the same time.
    const north = nodes.join(b, c, f, g), west = nodes.join(e, f, i, j), center = nodes.join(f, g, j, k);
    const east = nodes.join(g, h, k, l), south = nodes.join(j, k, n, o);
    return this.#secondHalf(below,
      this.#need(nw, below), this.#need(north, below), this.#need(ne, below),
      this.#need(west, below), this.#need(center, below), this.#need(east, below),
      this.#need(sw, below), this.#need(south, below), this.#need(se, below));
  }

  // prettier-ignore
  #secondHalf(level: number, q: Node, r: Node, s: Node, t: Node, u: Node, v: Node, w: Node, x: Node, y: Node): Node {
    const { nodes } = this;
    const nw = nodes.join(q, r, t, u), ne = nodes.join(r, s, u, v);
    const sw = nodes.join(t, u, w, x), se = nodes.join(u, v, x, y);
    return nodes.join(this.#need(nw, level), this.#need(ne, level), this.#need(sw, level), this.#need(se, level));
  }

  #need(node: Node, level: number): Node {
    this.#stack[this.#depth++] = node;
    return this.#future(node, level);
  }

  #middle(nw: Node, ne: Node, sw: Node, se: Node): Node {
    const { nodes } = this;
    return nodes.join(nodes.se(nw), nodes.sw(ne), nodes.ne(sw), nodes.nw(se));
  }
}
