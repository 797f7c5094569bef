import { parseRule, Pattern, type Rule } from '@kata/life';
import {
  among,
  around,
  holds,
  moved,
  type Box,
  type Cell,
  type Cells,
  type Size,
} from './cells.ts';

/** Where a pattern lives: the kata as it starts, as a pair bounds it, or as a twist changes it. */
export interface World {
  readonly rule: Rule;
  /** What the exports are told about this world, after their usual arguments. */
  readonly extra: readonly unknown[];
  /** Where the laws put most patterns. A few go beyond it: far away, or up to the edges. */
  readonly area: Box;
  /** Missing if the world is endless. */
  readonly size?: Size;
  /** The same world in the other sizes that the adapter can take. */
  readonly otherSizes?: readonly World[];
}

export const endless = (rule: string, ...extra: readonly unknown[]): World => ({
  rule: parseRule(rule),
  extra,
  // Clear of the origin, so that a pair meets negative coordinates in a law of their own.
  area: { left: 2, top: 2, width: 16, height: 16 },
});

export const conway = endless('B3/S23');

const longestArea = 200;

/** The area keeps two cells from each edge, or as many as leave space for a neighborhood. */
export function bounded(world: World, size: Size): World {
  const margin = (side: number): number => Math.min(2, Math.floor((side - 3) / 2));
  const [left, top] = [margin(size.width), margin(size.height)];
  const length = (side: number): number => Math.min(longestArea, side - 2 * margin(side));
  const area = { left, top, width: length(size.width), height: length(size.height) };
  return { ...world, size, area };
}

export const torus = (size: Size): World =>
  bounded(endless(`B3/S23:T${size.width},${size.height}`, size), size);

export const fits = ({ size, area }: World, cells: Cells): boolean =>
  !size || cells.every((cell) => holds(area, cell));

/** How far in from the nearest edge a cell is: 0 on the edge, and negative outside the world. */
export const depthIn = ({ width, height }: Size, [x, y]: Cell): number =>
  Math.min(x, y, width - 1 - x, height - 1 - y);

/** What happens on a bounded solution's edge, and just past it, is the pair's own business. */
export const isJudged = ({ size, rule }: World, cell: Cell): boolean =>
  !size || rule.wraps || ![0, -1].includes(depthIn(size, cell));

export const fateIn = ({ rule }: World, alive: boolean, neighbors: number): boolean =>
  (alive ? rule.survival : rule.birth).includes(neighbors);

/** On patterns this small, the plain stepper is done before a fast one is compiled. */
export const nextIn = ({ rule }: World, cells: Cells): Cell[] =>
  Pattern.of(cells, rule).after(1, { stepper: 'reference' }).cells();

export function liveNeighbors({ rule }: World, cells: Cells, cell: Cell): number {
  const { wraps, width, height } = rule;
  const wrap = ([x, y]: Cell): Cell =>
    wraps ? [(x + width) % width, (y + height) % height] : [x, y];
  return moved(around, cell).map(wrap).filter(among(cells)).length;
}
