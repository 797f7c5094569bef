import type { Rule } from '../../rule.ts';
import { repeat, set, when, type Int, type Local, type Vector } from '../../wasm/assembler.ts';
import { int, vector } from '../../wasm/instructions.ts';
import type { Kernel } from '../../wasm/kernel-memory.ts';
import { bytesPerBand, bytesPerRow, rowsOn, stepBands, type Band } from '../bands/step-bands.ts';
import { directionOf, listLayout, tileLayout } from './layout.ts';
import { near, placeIn } from './wake-kernel.ts';

/** Steps each tile of a list from its generation at `now`. Those that do not change leave the list. */
export const stepKernel = (rule: Rule): Kernel => ({
  name: `tiles ${rule.birth.join('')}/${rule.survival.join('')} ${String(hasSmallTiles(rule))}`,
  body(list, now) {
    const [index, kept] = [int.variable(0), int.variable(0)];
    repeat(() => {
      const tile = int.load(placeIn(list, index), listLayout.tiles);
      const changedRows = stepTile(rule, tile, now);
      int.store(tile, tileLayout.awakeRows, near(changedRows));
      int.store(placeIn(list, kept), listLayout.tiles, tile);
      set(kept, int.add(kept, int.select(1, 0, changedRows)));
      return int.isLess(set(index, int.add(index, 1)), int.load(list, listLayout.count));
    });
    int.store(list, listLayout.count, kept);
    return 0;
  },
});

/**
 * Computes the bands that have awake rows, and returns the rows that changed. It writes over the
 * generation before now, so what is overwritten shows what has changed in two.
 */
function stepTile(rule: Rule, tile: Int, now: Int): Int {
  const neighbor = (right: number, down: number): Int =>
    right || down ? int.load(tile, tileLayout.neighbors + 4 * directionOf(right, down)) : tile;
  const last = (side: 'lastColumn' | 'lastRow', of = tile): Int =>
    hasSmallTiles(rule) ? int.load(of, tileLayout[side]) : 31;
  const [lastColumn, lastRow] = [last('lastColumn'), last('lastRow')];
  const awakeRows = int.and(int.load(tile, tileLayout.awakeRows), bitsUpTo(lastRow));
  const from = bandOf(int.trailingZeros(awakeRows));
  const to = int.add(bandOf(int.subtract(31, int.leadingZeros(awakeRows))), bytesPerBand);

  // Bands are read from three tiles side by side. Past an edge, those are the next row of tiles.
  const across = (down: number, offset: Int) =>
    [-1, 0, 1].map((right) => int.add(neighbor(right, down), int.add(now, offset)));
  const turn = (tiles: Local<'i32'>[], down: number, offset: Int): void =>
    across(down, offset).forEach((address, index) => set(tiles[index]!, address));
  const [upper, lower] = [across(0, 0), across(0, 0)];
  const endOfNorth = int.shiftLeft(int.add(last('lastRow', neighbor(0, -1)), 1), 2);
  const lastColumnOfWest = last('lastColumn', neighbor(-1, 0));
  function read(at: Int, isAbove: boolean): Band {
    if (isAbove) when(int.isLess(at, 0), () => turn(upper, -1, endOfNorth));
    else when(int.isLess(bandOf(lastRow), at), () => turn(lower, 1, int.subtract(0, at)));
    const [west, cells, east] = (isAbove ? upper : lower).map((tile) =>
      vector.load(int.add(tile, at)),
    );
    const left = vector.or(vector.shiftLeft(cells!, 1), vector.shiftRight(west!, lastColumnOfWest));
    const right = vector.or(vector.shiftRight(cells!, 1), vector.shiftLeft(east!, lastColumn));
    return [left, cells!, right];
  }

  // Each band's four bits go in at the bottom, and are turned round to the top.
  const changes = [int.variable(0), int.variable(0), int.variable(0)] as const;
  function write(at: Int, cells: Vector): void {
    const address = int.add(int.add(tile, int.xor(now, tileLayout.oddGeneration)), at);
    const older = vector.load(address);
    vector.store(address, cells);
    const inColumn = (column: Int): Int =>
      vector.topBits(vector.shiftLeft(vector.xor(cells, older), int.subtract(31, column)));
    const anywhere = int.xor(vector.topBits(vector.isEqual(cells, older)), 0b1111);
    [anywhere, inColumn(0), inColumn(lastColumn)].forEach((bits, index) =>
      set(changes[index]!, int.rotateRight(int.or(changes[index]!, bits), 4)),
    );
  }

  // A small tile may end in the middle of a band. Its last row then touches the next band's first.
  const lastLane = (at: Int) => vector.inEveryLane(int.subtract(lastRow, int.shiftRight(at, 2)));
  const ifSmall = {
    rowsBelow(here: Vector, next: Vector, at: Int): Vector {
      const firstOfNext = vector.shuffle(next, next, (byte) => byte % bytesPerRow);
      const isLast = vector.isEqual(vector.laneNumbers(), lastLane(at));
      return vector.select(firstOfNext, rowsOn(1)(here, next), isLast);
    },
    write(at: Int, cells: Vector): void {
      const columns = vector.and(cells, vector.inEveryLane(bitsUpTo(lastColumn)));
      write(at, vector.andNot(columns, vector.isGreater(vector.laneNumbers(), lastLane(at))));
    },
  };

  stepBands(rule, { from, to, read, write, ...(hasSmallTiles(rule) && ifSmall) });
  const rowsLeft = int.subtract(32, int.shiftRight(to, 2));
  changes.forEach((bits, index) =>
    int.store(tile, tileLayout.changedRows + 4 * index, set(bits, int.shiftRight(bits, rowsLeft))),
  );
  return changes[0];
}

const hasSmallTiles = ({ width, height }: Rule): boolean => width % 32 !== 0 || height % 32 !== 0;
const bandOf = (row: Int): Int => int.and(int.shiftLeft(row, 2), -bytesPerBand);
const bitsUpTo = (last: Int): Int => int.shiftRight(-1, int.subtract(31, last));
