import { execFileSync, spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { Running, type ScratchKit } from '@kata/scratch';
import type { Figure } from '../benchmark.ts';
import { median, medianTime } from '../timing.ts';
import { DrawnWatcher } from './drawn-watcher.ts';

/** A round with some files in its workbench. */
export interface Scenario {
  readonly templates: readonly string[];
  readonly files: Readonly<Record<string, string>>;
  /** The file that each save changes. */
  readonly edited: string;
  /** What a save adds to it, before a number. By default, `//`. */
  readonly comment?: string;
  /** What the screen says of each save, after its verdict. */
  readonly advice?: readonly string[];
  /** Milliseconds from a verdict to the next save. */
  readonly pause?: number;
}

export const stockVitest = 'node_modules/vitest/vitest.mjs';

const saves = 15;

/** Even a fast pair leaves this long between two saves. */
const pause = 1500;

export async function setUp(kit: ScratchKit, { templates, files }: Scenario): Promise<void> {
  await kit.clear();
  const { code, stderr } = await kit.run(['kata:new', ...templates]);
  if (code !== 0) throw new Error(stderr);
  for (const [file, text] of Object.entries(files)) kit.write(`katas/workbench/${file}`, text);
}

export function save(kit: ScratchKit, { files, edited, comment = '//' }: Scenario): void {
  kit.write(`katas/workbench/${edited}`, `${files[edited] ?? ''}${comment} ${performance.now()}\n`);
}

/** The median times from a save to a green verdict on the screen, and to the advice below it. */
export async function timeWatcher(
  kit: ScratchKit,
  scenario: Scenario,
): Promise<{ verdict: number; advice: number }> {
  await setUp(kit, scenario);
  const watcher = await DrawnWatcher.start(kit, scenario.advice);
  const [verdict = NaN, advice = NaN] = await timeSaves(kit, scenario, watcher.running, [
    () => watcher.nextGreen(),
    () => watcher.advice(),
  ]);
  return { verdict, advice };
}

/** The same for stock `vitest --watch`, up to its line of results. */
export async function timeStock(kit: ScratchKit, scenario: Scenario): Promise<number> {
  await setUp(kit, scenario);
  const command = [kit.path(stockVitest), '--watch', '--reporter=default'];
  const vitest = new Running(
    spawn(process.execPath, command, {
      cwd: kit.path('katas/workbench'),
      env: { ...process.env, NO_COLOR: '1' },
    }),
  );
  const passed = /Tests {2}\d+ passed/;
  await vitest.next(passed);
  const [time = NaN] = await timeSaves(kit, scenario, vitest, [() => vitest.next(passed)]);
  return time;
}

/** The same for `bun test --watch`, up to its last line. */
export async function timeBun(kit: ScratchKit, scenario: Scenario, bun: string): Promise<number> {
  await setUp(kit, scenario);
  const running = new Running(
    spawn('sh', ['-c', 'exec "$0" test --watch 2>&1', bun], { cwd: kit.path('katas/workbench') }),
  );
  const passed = / 0 fail[^]*Ran \d+ tests/;
  await running.next(passed);
  const [time = NaN] = await timeSaves(kit, scenario, running, [() => running.next(passed)]);
  return time;
}

/** The median time of the commands that test the workbench without the kit, after a save. */
export async function timeCommands(
  kit: ScratchKit,
  scenario: Scenario,
  commands: readonly (readonly [string, ...string[]])[],
): Promise<number> {
  await setUp(kit, scenario);
  const run = (): void => {
    save(kit, scenario);
    for (const [program, ...words] of commands)
      execFileSync(program, words, { cwd: kit.path('katas/workbench'), stdio: 'pipe' });
  };
  run();
  return medianTime(5, run);
}

async function timeSaves(
  kit: ScratchKit,
  scenario: Scenario,
  running: Running,
  waits: readonly (() => Promise<unknown>)[],
): Promise<number[]> {
  const times = waits.map((): number[] => []);
  try {
    for (let count = 0; count < saves; count++) {
      await sleep(scenario.pause ?? pause);
      running.skip();
      const start = performance.now();
      save(kit, scenario);
      for (const [index, wait] of waits.entries()) {
        await wait();
        times[index]?.push(performance.now() - start);
      }
    }
  } finally {
    await running.stop();
  }
  return times.map(median);
}

export function slower(
  work: string,
  ours: number,
  peer: { name: string; time: number },
  atMost: number,
): Figure {
  const ratio = ours / peer.time;
  return {
    work,
    result: `${ours.toFixed(0)} ms, against ${peer.time.toFixed(0)} ms for ${peer.name}: ${ratio.toFixed(1)} times as long`,
    target: { says: `at most ${atMost} times as long`, met: ratio <= atMost },
  };
}

export function faster(
  work: string,
  ours: number,
  peer: { name: string; time: number },
  atLeast?: number,
): Figure {
  const ratio = peer.time / ours;
  const result = `${ours.toFixed(0)} ms, against ${peer.time.toFixed(0)} ms for ${peer.name}: ${ratio.toFixed(1)} times faster`;
  if (atLeast === undefined) return { work, result };
  const bound = atLeast < 1 ? `at most ${1 / atLeast} times as long` : `at least ${atLeast} times`;
  return {
    work,
    result,
    target: { says: atLeast === 1 ? 'sooner' : bound, met: ratio >= atLeast },
  };
}
