// A block is 32×32 cells as 32 words: one for each row, with the leftmost cell in the lowest bit.
// This file turns blocks into a quadtree, and back.
import { LifeError } from '../life-error.ts';
import { limits } from '../limits.ts';
import type { Point } from '../space.ts';
import { empty, leafLevel, Nodes, packRows, type Node } from './nodes.ts';
import { levelFor, sideOf, type Quadtree } from './quadtree.ts';
import { SparseGrid } from './sparse-grid.ts';

export const blockLevel = 5;
export const blockSide = 32;

/** A block whose rows start at `at` in some words. Its place is counted in blocks. */
export interface Block {
  readonly x: bigint;
  readonly y: bigint;
  readonly at: number;
}

/** The tree of some blocks, of which the one at 0,0 has its top-left cell at `origin`. */
export function treeOfBlocks(
  blocks: readonly Block[],
  words: Int32Array,
  origin: Point,
  memory?: number,
): Quadtree {
  const nodes = new Nodes(memory);

  let [left, top] = [blocks[0]?.x ?? 0n, blocks[0]?.y ?? 0n];
  for (const { x, y } of blocks) {
    if (x < left) left = x;
    if (y < top) top = y;
  }
  let layer = new SparseGrid<Node>();
  let span = 0n;
  for (const { x, y, at } of blocks) {
    layer.add(x - left, y - top, nodeOfRows(nodes, words, at, 0, blockSide));
    span |= (x - left) | (y - top);
  }

  const level = blockLevel + levelFor(span + 1n);
  checkLevel(level);
  for (let rise = blockLevel; rise < level; rise++) layer = layerAbove(layer, nodes);
  return {
    nodes,
    root: layer.get(0n, 0n) ?? empty,
    level,
    left: origin[0] + left * BigInt(blockSide),
    top: origin[1] + top * BigInt(blockSide),
  };
}

/** The square of some side whose first row is `words[at]`, from bit `x` on. */
function nodeOfRows(nodes: Nodes, words: Int32Array, at: number, x: number, side: number): Node {
  if (side === 8) return nodes.leaf(fourRows(words, at, x), fourRows(words, at + 4, x));
  const half = side >> 1;
  return nodes.join(
    nodeOfRows(nodes, words, at, x, half),
    nodeOfRows(nodes, words, at, x + half, half),
    nodeOfRows(nodes, words, at + half, x, half),
    nodeOfRows(nodes, words, at + half, x + half, half),
  );
}

const fourRows = (words: Int32Array, at: number, x: number): number =>
  packRows(words[at]! >> x, words[at + 1]! >> x, words[at + 2]! >> x, words[at + 3]! >> x);

/** A run of the most generations may spread that far each way, and its tree needs a margin. */
export const highestLevel = limits.bits + 8;

export function checkLevel(level: number): void {
  if (level <= highestLevel) return;
  throw new LifeError(`The pattern spans more than the limit of 2^${limits.bits} cells.`);
}

function layerAbove(layer: SparseGrid<Node>, nodes: Nodes): SparseGrid<Node> {
  const above = new SparseGrid<Node>();
  const at = (x: bigint, y: bigint): Node => layer.get(x, y) ?? empty;
  layer.forEach((_, x, y) => {
    if (above.get(x >> 1n, y >> 1n) !== undefined) return;
    const west = x & ~1n;
    const north = y & ~1n;
    const east = x | 1n;
    const south = y | 1n;
    const node = nodes.join(at(west, north), at(east, north), at(west, south), at(east, south));
    above.add(x >> 1n, y >> 1n, node);
  });
  return above;
}

/** How many blocks hold a live cell. Past 2^53 it is an estimate. */
export function countBlocks({ nodes, root, level }: Quadtree): number {
  const known = new Map<Node, number>();
  function count(node: Node, level: number): number {
    if (node === empty) return 0;
    if (level <= blockLevel) return 1;
    const blocks =
      known.get(node) ??
      nodes.quarters(node).reduce((sum, quarter) => sum + count(quarter, level - 1), 0);
    known.set(node, blocks);
    return blocks;
  }
  return count(root, level);
}

/** Visits each block that holds a live cell. The rows are lent only for that visit. */
export function forEachBlock(
  { nodes, root, level }: Quadtree,
  visit: (x: bigint, y: bigint, rows: Int32Array) => void,
): void {
  const rows = new Int32Array(blockSide);

  function paint(node: Node, level: number, x: number, y: number): Int32Array {
    if (node === empty) return rows;
    if (level === leafLevel) {
      const upper = nodes.upperRows(node);
      const lower = nodes.lowerRows(node);
      for (let row = 0; row < 4; row++) {
        rows[y + row]! |= ((upper >> (row * 8)) & 0xff) << x;
        rows[y + row + 4]! |= ((lower >> (row * 8)) & 0xff) << x;
      }
    } else {
      const half = 1 << (level - 1);
      paint(nodes.nw(node), level - 1, x, y);
      paint(nodes.ne(node), level - 1, x + half, y);
      paint(nodes.sw(node), level - 1, x, y + half);
      paint(nodes.se(node), level - 1, x + half, y + half);
    }
    return rows;
  }

  function descend(node: Node, level: number, x: bigint, y: bigint): void {
    if (node === empty) return;
    if (level <= blockLevel) {
      rows.fill(0);
      visit(x, y, paint(node, level, 0, 0));
    } else {
      const half = sideOf(level - 1 - blockLevel);
      descend(nodes.nw(node), level - 1, x, y);
      descend(nodes.ne(node), level - 1, x + half, y);
      descend(nodes.sw(node), level - 1, x, y + half);
      descend(nodes.se(node), level - 1, x + half, y + half);
    }
  }

  descend(root, level, 0n, 0n);
}
