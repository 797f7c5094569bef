import { describeValue, fail, type Adapter } from '@kata/laws';
import type { Size } from '../cells.ts';
import { bounded, type World } from '../world.ts';

/** Gives a world the edges that an adapter declares with `size`. Of a list of sizes, each call is told which applies. */
export const withDeclaredSize =
  (world: World) =>
  ({ size }: Adapter): World => {
    if (size === undefined) return world;
    if (isSize(size)) return bounded(world, { width: size.width, height: size.height });
    const [first, ...otherSizes] = (Array.isArray(size) && size.every(isSize) ? size : [])
      .map(({ width, height }) => ({ width, height }))
      .map((each) => bounded({ ...world, extra: [...world.extra, each] }, each));
    if (first) return { ...first, otherSizes };
    return fail({
      sentence:
        `The adapter exports size as ${describeValue(size)}. It should be like ` +
        '{ width: 12, height: 9 }, with whole numbers from 3 up, or a list of those. Leave it out if your world is endless.',
      pictures: [],
    });
  };

function isSize(value: unknown): value is Size {
  const { width, height } = (value ?? {}) as Partial<Size>;
  return [width, height].every((side = 0) => Number.isInteger(side) && side >= 3);
}
