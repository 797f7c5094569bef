import { conway, namedPattern, World, type Grid } from '@kata/life';
import { gridOf } from './cells.tsx';

/** Each rule at work on the cell in the middle. Its fate is the engine's, so no picture can lie. */
export const lifeExamples = (
  [
    ['loneliness', 'O.. .O. ...'],
    ['survival', 'O.. .O. ..O'],
    ['crowding', 'O.O .O. O.O'],
    ['birth', 'O.O ... .O.'],
    ['no-birth', 'O.O ... ...'],
  ] as const
).map(([name, picture]) => {
  const before = gridOf(picture);
  const lives = before.map(conway).isActive(1, 1);
  return { name, before, lives, after: gridOf(lives ? 'O' : '.') };
});

const period = 30;
const inSight = { left: -1n, top: -1n, rows: 24, columns: 38 };

/** One period of Gosper's gun, from when its gliders have reached the edge of the picture. */
export function gunFrames(): Grid[] {
  try {
    return framesBy();
  } catch {
    // Some browsers have WebAssembly switched off.
    return framesBy('reference');
  }
}

function framesBy(stepper?: 'reference'): Grid[] {
  const world = new World(namedPattern('gosper-gun'), { stepper }).step(3 * period - 1);
  return Array.from({ length: period }, () => world.step().pattern.toGrid(inSight));
}
