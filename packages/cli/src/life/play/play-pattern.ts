import { load } from '@kata/bundle';
import { namedPattern, Pattern, World, type Rule, type StepOptions } from '@kata/life';
import { BadInput } from '@kata/store';
import { isTerminal } from '../../terminal/is-terminal.ts';
import { loadPattern, type PatternOptions } from '../load-pattern.ts';
import type * as OwnWorld from './own-world.ts';
import type { Playable } from './playable.ts';
import { playInPipe } from './play-in-pipe.ts';
import { playInTerminal } from './play-in-terminal.ts';

type PlayOptions = PatternOptions &
  StepOptions & { readonly fps: number; readonly generations?: bigint; readonly mine?: boolean };

/** `life play` */
export async function playPattern(source: string, options: PlayOptions): Promise<void> {
  if (options.mine) await playMine(await loadPattern(source, options), options);
  else await play(new World(await loadPattern(source, options, classicOrNamed), options), options);
}

/**
 * The workbench is a bundle of its own, or every `life` command would wait for it to load.
 * That bundle has its own error classes, so it must explain its errors itself.
 */
async function playMine(pattern: Pattern, options: PlayOptions): Promise<void> {
  const own = (await load(new URL('own-world.ts', import.meta.url))) as typeof OwnWorld;
  try {
    await own.withOwnWorld(pattern, (world) => play(world, options));
  } catch (error) {
    const message = own.explain(error);
    throw message === undefined ? error : new BadInput(message);
  }
}

async function play(world: Playable, { fps, generations }: PlayOptions): Promise<void> {
  const last = generations === undefined ? undefined : world.generation + generations;
  await (isTerminal(process.stdout) ? playInTerminal : playInPipe)(world, fps, last);
}

/** Unless a rule is given, the blinker and the glider play on the small grids of the classic form. */
// prettier-ignore
function classicOrNamed(name: string, rule?: Rule | string): Pattern {
  if (rule !== undefined) return namedPattern(name, rule);
  if (name === 'blinker') return Pattern.of([[1, 1], [2, 1], [3, 1]], ':P5,5');
  if (name === 'glider') return Pattern.of([[1, 1], [2, 2], [3, 0], [3, 1], [3, 2]], ':P10,10');
  return namedPattern(name);
}
