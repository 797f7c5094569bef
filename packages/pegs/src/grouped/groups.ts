import type { Board } from '../board/board.ts';
import type { Position } from '../packed/position.ts';
import type { Split } from './split.ts';

/** A board has under 512 jumps, so a digit from each of them still adds up exactly. */
export const base = 2 ** 44;

/**
 * The boards with some number of pegs, grouped by key, and how many paths lead to each.
 * Of the keys that are images of each other, only the least has a group.
 */
export interface Groups {
  readonly pegs: number;
  /** In rising order. */
  readonly keys: Float64Array;
  /** For each key, where its boards start in `cells`, and where they end. */
  readonly bounds: Uint32Array;
  /** For each board its rest, and then its paths as digits, lowest first. */
  readonly cells: Float64Array;
  /** The cells of one board. */
  readonly width: number;
}

/** One path to each of the boards, which have equally many pegs and include each other's images. */
export function groupsOf(boards: readonly Board[], split: Split): Groups {
  const starts = boards.map((board) => board.pegs());
  const leastKeys = starts.map((pegs) => split.leastImage(split.keyOf(pegs)).key);
  const keys = Float64Array.from(new Set(leastKeys)).sort();
  const bounds = new Uint32Array(2 * keys.length);
  const cells: number[] = [];
  for (const [n, key] of keys.entries()) {
    bounds[2 * n] = cells.length;
    for (const pegs of starts) if (split.keyOf(pegs) === key) cells.push(split.restOf(pegs), 1);
    bounds[2 * n + 1] = cells.length;
  }
  return { pegs: starts[0]!.length, keys, bounds, cells: Float64Array.from(cells), width: 2 };
}

export const sizeOf = ({ cells, width }: Groups): number => cells.length / width;

/** The cells of the boards with this key, if any. */
export function groupFor(key: Position, { keys, bounds, cells }: Groups): Float64Array {
  let low = 0;
  for (let high = keys.length - 1; low < high;) {
    const middle = (low + high) >>> 1;
    if (keys[middle]! < key) low = middle + 1;
    else high = middle;
  }
  return keys[low] === key ? cells.subarray(bounds[2 * low], bounds[2 * low + 1]) : none;
}

const none = new Float64Array(0);

/** The first cell of a board that has just these pegs among these holes, or -1. */
export function findBoard(group: Float64Array, width: number, holes: number, pegs: number): number {
  for (let cell = 0; cell < group.length; cell += width)
    if ((group[cell]! & holes) === pegs) return cell;
  return -1;
}

export function pathsAt(group: Float64Array, width: number, cell: number): bigint {
  let paths = BigInt(group[cell + width - 1]!);
  for (let n = width - 2; n > 0; n--) paths = paths * BigInt(base) + BigInt(group[cell + n]!);
  return paths;
}
