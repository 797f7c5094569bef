import { limits, OutOfMemory } from '../limits.ts';
import { hashOf } from './hash-of.ts';

/**
 * A square of cells, by its number in a `Nodes`. A node of level n has 2^n cells on a side.
 * Equal squares are one node, so a pattern that repeats itself takes little room.
 */
export type Node = number;

/** The square with no live cell, at every level. */
export const empty: Node = 0;

/** A leaf has 8×8 cells. */
export const leafLevel = 3;

/*
 * Each node is six words of one Int32Array:
 *
 *   branch:  north-west  north-east  south-west  south-east  future  pace
 *   leaf:    rows 0–3    rows 4–7    leafMark    leafMark    unused  unused
 *
 * A leaf's row is a byte, with the leftmost cell in the lowest bit. A node always comes after
 * its quarters. `future` and `pace` are where HashLife remembers what becomes of the node.
 */
const stride = 6;
const [future, pace] = [4, 5];
const leafMark = -1;
const noPace = -1;

/*
 * The index is a hash table with linear probing. A slot has a node in its low bits and the top
 * of that node's hash in the rest, so that most mismatches are seen without reading the node.
 */
const nodeBits = 27;
const nodeMask = (1 << nodeBits) - 1;
const fullestIndex = 0.7;

/** Holds each distinct square once. */
export class Nodes {
  /** Nodes are numbered from 0 up to this. */
  count = 1;
  readonly capacity: number;
  readonly #memory: number;
  readonly #mostSlots: number;
  #words = new Int32Array(64 * stride);
  #index = new Int32Array(128);

  constructor(memory: number = limits.memory) {
    this.#memory = memory;
    // The index has a power of two of slots, and gets at most a third of the memory.
    const slots = 2 ** Math.min(nodeBits, Math.floor(Math.log2(memory / 3 / 4)));
    this.#mostSlots = slots;
    this.capacity = Math.floor(Math.min(slots * fullestIndex, (memory / 4 - slots) / stride));
  }

  nw(node: Node): Node {
    return this.#words[node * stride]!;
  }

  ne(node: Node): Node {
    return this.#words[node * stride + 1]!;
  }

  sw(node: Node): Node {
    return this.#words[node * stride + 2]!;
  }

  se(node: Node): Node {
    return this.#words[node * stride + 3]!;
  }

  /** One of the four, in the order of `quarters`. */
  quarter(node: Node, place: number): Node {
    return this.#words[node * stride + place]!;
  }

  quarters(node: Node): [nw: Node, ne: Node, sw: Node, se: Node] {
    return [this.nw(node), this.ne(node), this.sw(node), this.se(node)];
  }

  isLeaf(node: Node): boolean {
    return this.se(node) === leafMark;
  }

  upperRows(leaf: Node): number {
    return this.nw(leaf);
  }

  lowerRows(leaf: Node): number {
    return this.ne(leaf);
  }

  row(leaf: Node, y: number): number {
    return (this.#words[leaf * stride + (y >> 2)]! >>> ((y & 3) * 8)) & 0xff;
  }

  leaf(upperRows: number, lowerRows: number): Node {
    if ((upperRows | lowerRows) === 0) return empty;
    return this.join(upperRows, lowerRows, leafMark, leafMark);
  }

  leafOfRows(row: (y: number) => number): Node {
    return this.leaf(
      packRows(row(0), row(1), row(2), row(3)),
      packRows(row(4), row(5), row(6), row(7)),
    );
  }

  /** The node with these four quarters. */
  join(nw: Node, ne: Node, sw: Node, se: Node): Node {
    if ((nw | ne | sw | se) === empty) return empty;
    const words = this.#words;
    const index = this.#index;
    const last = index.length - 1;
    const hash = hashOf(nw, ne, sw, se);
    for (let slot = hash & last; ; slot = (slot + 1) & last) {
      const entry = index[slot]!;
      if (entry === 0) return this.#add(nw, ne, sw, se, hash, slot);
      if ((entry ^ hash) >>> nodeBits !== 0) continue;
      const at = (entry & nodeMask) * stride;
      if (
        words[at] === nw &&
        words[at + 1] === ne &&
        words[at + 2] === sw &&
        words[at + 3] === se
      ) {
        return entry & nodeMask;
      }
    }
  }

  /** Whether a node's future is known, 2^`exponent` generations on. */
  knowsFuture(node: Node, exponent: number): boolean {
    return this.#words[node * stride + pace] === exponent;
  }

  future(node: Node): Node {
    return this.#words[node * stride + future]!;
  }

  remember(node: Node, exponent: number, result: Node): void {
    this.#words[node * stride + future] = result;
    this.#words[node * stride + pace] = exponent;
  }

  /**
   * Drops every node that is not marked, and closes the gaps. The quarters of a marked node must
   * be marked too. Returns the new numbers of `roots`.
   */
  keepOnly(marks: Uint8Array, roots: readonly Node[]): Node[] {
    const words = this.#words;
    // The index is rebuilt below. Until then it has room for each node's new number.
    const moved = this.#index.fill(empty);
    let kept = 1;
    for (let node = 1; node < this.count; node++) if (marks[node]) moved[node] = kept++;

    for (let node = 1; node < this.count; node++) {
      if (!marks[node]) continue;
      const [to, isLeaf, result] = [moved[node]! * stride, this.isLeaf(node), this.future(node)];
      for (let word = 0; word < future; word++) {
        const value = words[node * stride + word]!;
        words[to + word] = isLeaf ? value : moved[value]!;
      }
      words[to + future] = moved[result]!;
      words[to + pace] = result === empty || marks[result] ? words[node * stride + pace]! : noPace;
    }

    const movedRoots = roots.map((root) => moved[root]!);
    this.count = kept;
    this.#fill(moved.fill(0));
    return movedRoots;
  }

  #add(nw: Node, ne: Node, sw: Node, se: Node, hash: number, slot: number): Node {
    if (this.count >= this.capacity) throw new OutOfMemory(this.#memory);
    if (this.count * stride === this.#words.length) this.#grow();
    const node = this.count++;
    const words = this.#words;
    const at = node * stride;
    words[at] = nw;
    words[at + 1] = ne;
    words[at + 2] = sw;
    words[at + 3] = se;
    this.remember(node, noPace, empty);
    this.#index[slot] = (hash & ~nodeMask) | node;
    if (node > this.#index.length * fullestIndex) this.#growIndex();
    return node;
  }

  /** Pages cost nothing until they are written, so large strides save copies and waste none. */
  #grow(): void {
    const words = new Int32Array(Math.min(this.count * 8, this.capacity) * stride);
    words.set(this.#words);
    this.#words = words;
  }

  /** Each growth files every node again, so there had better be few. */
  #growIndex(): void {
    this.#fill(new Int32Array(Math.min(this.#index.length * 4, this.#mostSlots)));
  }

  #fill(index: Int32Array<ArrayBuffer>): void {
    const last = index.length - 1;
    for (let node = 1; node < this.count; node++) {
      const hash = hashOf(this.nw(node), this.ne(node), this.sw(node), this.se(node));
      let slot = hash & last;
      while (index[slot] !== 0) slot = (slot + 1) & last;
      index[slot] = (hash & ~nodeMask) | node;
    }
    this.#index = index;
  }
}

/** Half a leaf, from the lowest byte of each of four rows. */
export const packRows = (a: number, b: number, c: number, d: number): number =>
  (a & 0xff) | ((b & 0xff) << 8) | ((c & 0xff) << 16) | (d << 24);
