import type { Pattern } from '../pattern.ts';
import { leafLevel, type Node, type Nodes } from '../quadtree/nodes.ts';
import { fold, levelFor, moved } from '../quadtree/quadtree.ts';
import { reframe } from '../quadtree/reframe.ts';
import { middleNote, middleOfGrid } from './notes.ts';
import { macrocellSquare } from './read-macrocell.ts';

export function* macrocellLines(pattern: Pattern): Generator<string> {
  const { box, rule, generation } = pattern;
  yield* ['[M2] (coderetreat-kit)', `#R ${rule.name}`];
  if (generation !== 0n) yield `#G ${generation}`;
  if (middleNote(pattern)) yield `#CXRLE${middleNote(pattern)}`;
  if (!box) return;

  // The format has no position, so the root grows around the origin until it holds every cell.
  const [x, y] = middleOfGrid(pattern);
  const [left, top] = [box.left - x, box.top - y - 1n];
  const reaches = [-left, -top, left + box.width, top + box.height];
  const level = 1 + Math.max(leafLevel, ...reaches.map(levelFor));
  const tree = reframe(moved(pattern.tree, -x, -y), macrocellSquare(level));

  const entries: (Node | number[])[] = [];
  fold(tree, {
    empty: 0,
    leaf: (leaf) => entries.push(leaf),
    branch: (nw, ne, sw, se, level) => entries.push([level, nw, ne, sw, se]),
  });
  for (const entry of entries)
    yield Array.isArray(entry) ? entry.join(' ') : leafLine(tree.nodes, entry);
}

function leafLine(nodes: Nodes, leaf: Node): string {
  let line = '';
  for (let y = 0; y < 8; y++) {
    for (let row = nodes.row(leaf, y); row !== 0; row >>= 1) line += row & 1 ? '*' : '.';
    line += '$';
  }
  return line.replace(/\$+$/, '$');
}
