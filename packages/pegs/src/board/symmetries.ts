import type { Shape, Symmetry } from './shape.ts';

/** A shape as plain data, with only the symmetries that a search from `start` may use. */
export type Geometry = Pick<Shape, 'holes' | 'jumps' | 'symmetries'> & { start: number[] };

/** The symmetries that count are those that move both sets of holes onto themselves. */
export function geometryOf(shape: Shape, start: number[], finishes: readonly number[]): Geometry {
  const symmetries = shape.symmetries.filter((symmetry) =>
    [start, finishes].every((holes) => holes.every((hole) => holes.includes(symmetry[hole]!))),
  );
  return { holes: shape.holes, jumps: shape.jumps, symmetries, start };
}

/** Sorts holes into groups that the symmetries move onto each other. */
export const orbits = (holes: readonly number[], symmetries: readonly Symmetry[]): number[][] =>
  holes
    .map((hole) => [...new Set(symmetries.map((symmetry) => symmetry[hole]!))])
    .filter((orbit) => orbit[0] === Math.min(...orbit));
