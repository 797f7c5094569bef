// Where things lie in the memory that the kernels work on, in bytes. First come the tiles, each
// known by its address, and then the list of those that are awake.

/** In reading order, so the opposite of each is as far from the end as it is from the start. */
export const directions = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((right) => ({ right, down })))
  .filter(({ right, down }) => right !== 0 || down !== 0);

export const directionOf = (right: number, down: number): number =>
  directions.findIndex((direction) => direction.right === right && direction.down === down);

/**
 * A tile has up to 32×32 cells. Only one at the far edge of a bounded grid is smaller.
 * The last four words are written together, so their order matters.
 */
export const tileLayout = {
  /** Each has 32 rows of one word. */
  evenGeneration: 0,
  oddGeneration: 128,
  /** An address for each direction. */
  neighbors: 256,
  lastColumn: 288,
  lastRow: 292,
  /** A bit for each row that must be computed next. With none, the tile sleeps. */
  awakeRows: 296,
  /** A bit for each row that differs from two generations before: anywhere, or in its end cells. */
  changedRows: 300,
  changedAtWest: 304,
  changedAtEast: 308,
  size: 320,
};

export const listLayout = { count: 0, tiles: 4 };

// These two stand in for a missing neighbor. Their rows stay empty. Neither is at 0, because
// the last band of a short tile starts before its first row.
/** Empty so far. A real tile takes its place when life comes near. */
export const unborn = tileLayout.size;
/** Beyond the edge of a bounded plane. It looks awake already, so it never joins the list. */
export const outside = 2 * tileLayout.size;

/** The place of an address in an Int32Array. */
export const word = (address: number): number => address >> 2;
