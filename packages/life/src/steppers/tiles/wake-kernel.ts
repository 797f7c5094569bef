import { repeat, returnEarly, set, when, type Int } from '../../wasm/assembler.ts';
import { int } from '../../wasm/instructions.ts';
import type { Kernel } from '../../wasm/kernel-memory.ts';
import { directionOf, listLayout, tileLayout, unborn } from './layout.ts';

/**
 * Wakes every row of another tile that touches a changed cell, from the list's tile at `index` down
 * to its first, and returns -1. It stops at an unborn neighbor, and returns 8 × index + direction.
 */
export const wakeKernel: Kernel = {
  name: 'wake',
  body(list, index) {
    function wake(tile: Int, direction: number, rowsOf: (neighbor: Int) => Int): void {
      const neighbor = int.load(tile, tileLayout.neighbors + 4 * direction);
      when(int.isEqual(neighbor, unborn), () =>
        returnEarly(int.add(int.shiftLeft(index, 3), direction)),
      );
      const awakeRows = int.load(neighbor, tileLayout.awakeRows);
      int.store(neighbor, tileLayout.awakeRows, int.or(awakeRows, rowsOf(neighbor)));
      // Only a tile that slept is counted. A branch here would often be guessed wrong.
      const count = int.load(list, listLayout.count);
      int.store(placeIn(list, count), listLayout.tiles, neighbor);
      int.store(list, listLayout.count, int.add(count, int.isEqual(awakeRows, 0)));
    }

    function wakeColumn(tile: Int, right: number, field: number): void {
      const changed = int.load(tile, field);
      when(changed, () => {
        if (right !== 0) wake(tile, directionOf(right, 0), () => near(changed));
        when(int.and(changed, 1), () => wake(tile, directionOf(right, -1), lastRowOf));
        when(int.and(changed, lastRowOf(tile)), () => wake(tile, directionOf(right, 1), () => 1));
      });
    }

    repeat(() => {
      const tile = int.load(placeIn(list, index), listLayout.tiles);
      wakeColumn(tile, -1, tileLayout.changedAtWest);
      wakeColumn(tile, 0, tileLayout.changedRows);
      wakeColumn(tile, 1, tileLayout.changedAtEast);
      return int.isLess(-1, set(index, int.subtract(index, 1)));
    });
    return -1;
  },
};

/** Some rows, and those above and below them. */
export const near = (rows: Int): Int =>
  int.or(rows, int.or(int.shiftLeft(rows, 1), int.shiftRight(rows, 1)));

export const placeIn = (list: Int, index: Int): Int => int.add(list, int.shiftLeft(index, 2));
const lastRowOf = (tile: Int): Int => int.shiftLeft(1, int.load(tile, tileLayout.lastRow));
