import { conway, namedPattern, World, type Grid } from '@kata/life';
import { gridOf } from './cells.tsx';

/** Each rule at work on the cell in the middle. Its fate is the engine's, so no picture can lie. */
export const lifeExamples = [
  {
    name: 'Loneliness',
    given: 'A live cell with fewer than two live neighbors',
    picture: 'O.. .O. ...',
  },
  {
    name: 'Survival',
    given: 'A live cell with two or three live neighbors',
    picture: 'O.. .O. ..O',
  },
  {
    name: 'Crowding',
    given: 'A live cell with more than three live neighbors',
    picture: 'O.O .O. O.O',
  },
  { name: 'Birth', given: 'A dead cell with exactly three live neighbors', picture: 'O.O ... .O.' },
  {
    name: 'No birth',
    given: 'A dead cell with any other number of live neighbors',
    picture: 'O.O ... ...',
  },
].map(({ name, given, picture }) => {
  const before = gridOf(picture);
  const lives = before.map(conway).isActive(1, 1);
  const [ifLives, ifNot] = before.isActive(1, 1) ? ['survives', 'dies'] : ['is born', 'stays dead'];
  const fate = lives ? ifLives : ifNot;
  return { name, given, fate, before, after: gridOf(lives ? 'O' : '.') };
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
