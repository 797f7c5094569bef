import { OutOfMemory } from '../../limits.ts';
import { blockSide } from '../../quadtree/blocks.ts';
import { SparseGrid } from '../../quadtree/sparse-grid.ts';
import type { Rule } from '../../rule.ts';
import { Axis, type Point } from '../../space.ts';
import { KernelMemory, type Kernel } from '../../wasm/kernel-memory.ts';
import { directions, listLayout, outside, tileLayout, unborn, word } from './layout.ts';

const { neighbors, lastColumn, lastRow, awakeRows, size } = tileLayout;

/** Its words, its entries in the maps, and its nodes in a snapshot. */
export const bytesPerTile = 1200;
/** Their addresses must fit in an Int32Array. */
const mostTiles = 6_000_000;

/**
 * The tiles that exist, linked to their neighbors. The shape of the grid is all in those links:
 * on a torus, the tile to the west of the first is the last.
 */
export class Tiling {
  readonly tiles = new SparseGrid<number>();
  readonly #places = new Map<number, Point>();
  /** The address of the list of awake tiles, which is where the room for tiles ends. */
  #list = outside + size;
  readonly #memory = new KernelMemory().growTo(word(this.#list + listLayout.tiles));
  readonly #across: Axis;
  readonly #down: Axis;
  readonly #freeTiles: number[] = [];
  #countAfterSweep = 64;

  constructor(
    private readonly rule: Rule,
    private readonly memory: number,
  ) {
    const inTiles = (cells: number): bigint => BigInt(Math.ceil(cells / blockSide));
    this.#across = new Axis(0n, inTiles(rule.width), rule.wraps);
    this.#down = new Axis(0n, inTiles(rule.height), rule.wraps);
    for (const tile of [unborn, outside]) this.words[word(tile + lastRow)] = blockSide - 1;
    this.words[word(outside + awakeRows)] = -1;
  }

  get words(): Int32Array {
    return this.#memory.words;
  }

  get awakeCount(): number {
    return this.words[word(this.#list + listLayout.count)]!;
  }

  /** Runs a kernel on the list of awake tiles. */
  run(kernel: Kernel, argument: number): number {
    return this.#memory.run(kernel, this.#list, argument);
  }

  /** Treats a tile as if all of its cells had changed. */
  shake(tile: number): void {
    const { words } = this;
    const [count, tiles] = [
      word(this.#list + listLayout.count),
      word(this.#list + listLayout.tiles),
    ];
    if (words[word(tile + awakeRows)] === 0) words[tiles + words[count]!++] = tile;
    const everyRow = -1 >>> (31 - words[word(tile + lastRow)]!);
    words.fill(everyRow, word(tile + awakeRows), word(tile + size));
  }

  makeRoomFor(count: number): void {
    const room = Math.min(this.memory, mostTiles * bytesPerTile);
    if ((this.tiles.size + count) * bytesPerTile > room) throw new OutOfMemory(room);
  }

  tileAt(x: bigint, y: bigint): number {
    return this.tiles.get(x, y) ?? this.#add(x, y);
  }

  /** Makes every tile of a bounded grid. */
  cover(): void {
    const [columns, rows] = [this.#across.length, this.#down.length];
    this.makeRoomFor(Number(columns * rows) - this.tiles.size);
    for (let y = 0n; y < rows; y++) for (let x = 0n; x < columns; x++) this.tileAt(x, y);
  }

  /** Makes a neighbor, unborn so far, of the tile at some index of the list. */
  addBeside(index: number, direction: number): void {
    const [x, y] = this.#places.get(this.words[word(this.#list + listLayout.tiles) + index]!)!;
    const { right, down } = directions[direction]!;
    this.#add(this.#across.locate(x + BigInt(right))!, this.#down.locate(y + BigInt(down))!);
  }

  /** Now and then, frees the tiles that gliders have left behind. */
  sweep(): void {
    if (this.tiles.size < 2 * this.#countAfterSweep) return;
    this.tiles.forEach((tile, x, y) => {
      if (this.words[word(tile + awakeRows)] !== 0 || !this.#isBlank(tile)) return;
      this.#linkNeighbors(tile, unborn);
      this.tiles.delete(x, y);
      this.#freeTiles.push(tile);
    });
    this.#countAfterSweep = Math.max(64, this.tiles.size);
  }

  #isBlank(tile: number): boolean {
    for (let at = word(tile); at < word(tile + neighbors); at++) if (this.words[at]) return false;
    return true;
  }

  #add(x: bigint, y: bigint): number {
    this.makeRoomFor(1);
    const tile = this.tiles.add(
      x,
      y,
      this.#freeTiles.pop() ?? outside + (this.tiles.size + 1) * size,
    );
    if (tile === this.#list) this.#grow();
    this.#places.set(tile, [x, y]);
    this.words[word(tile + lastColumn)] = lengthAt(x, this.rule.width) - 1;
    this.words[word(tile + lastRow)] = lengthAt(y, this.rule.height) - 1;
    const columns = [this.#across.locate(x - 1n), x, this.#across.locate(x + 1n)];
    const rows = [this.#down.locate(y - 1n), y, this.#down.locate(y + 1n)];
    directions.forEach(({ right, down }, direction) => {
      const [column, row] = [columns[right + 1], rows[down + 1]];
      const found =
        column === undefined || row === undefined ? outside : this.tiles.get(column, row);
      this.words[word(tile + neighbors) + direction] = found ?? unborn;
    });
    this.#linkNeighbors(tile, tile);
    return tile;
  }

  /** Moves the list further out. It has a word for each tile. */
  #grow(): void {
    const [from, to] = [word(this.#list), this.words.length];
    this.#list = Math.min(4 * this.#list, outside + (mostTiles + 1) * size);
    this.#memory.growTo(word(this.#list + listLayout.tiles) + this.#list / size);
    this.words.copyWithin(word(this.#list), from, to).fill(0, from, to);
  }

  /** Tells the tiles around a tile what they will find in its place. */
  #linkNeighbors(tile: number, found: number): void {
    for (let direction = 0; direction < directions.length; direction++) {
      const neighbor = this.words[word(tile + neighbors) + direction]!;
      if (neighbor > outside) this.words[word(neighbor + neighbors) + 7 - direction] = found;
    }
  }
}

const lengthAt = (place: bigint, side: number): number =>
  side === 0 ? blockSide : Math.min(blockSide, side - Number(place) * blockSide);
