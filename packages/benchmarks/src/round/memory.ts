import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ScratchKit } from '@kata/scratch';
import type { Figure } from '../benchmark.ts';
import { DrawnWatcher } from './drawn-watcher.ts';
import { save, setUp, type Scenario } from './saves.ts';

/** Linux's share of memory for a process, in which a page that several have counts for a part. */
function shareOf({ pid }: { pid: number }): number {
  const [, kilobytes] =
    /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8')) ?? [];
  return Number(kilobytes) / 1024;
}

/** The resident memory of the watcher and all its workers, after each third of the saves. */
export async function memoryAfter(
  kit: ScratchKit,
  work: string,
  scenario: Scenario,
  { saves, limit }: { saves: number; limit?: number },
): Promise<Figure> {
  await setUp(kit, scenario);
  const watcher = await DrawnWatcher.start(kit, scenario.advice);
  const megabytes = [];
  for (let count = 1; count <= saves; count++) {
    save(kit, scenario);
    await watcher.nextGreen();
    await watcher.advice();
    if (count % Math.round(saves / 3) !== 0) continue;
    // The spare workers are to be counted at their full size.
    await sleep(3000);
    megabytes.push(Math.round(watcher.processes.reduce((sum, each) => sum + each.megabytes, 0)));
  }
  const shares = watcher.processes.map(shareOf).reduce((sum, each) => sum + each);
  await watcher.running.stop();

  const [, before = NaN, last = NaN] = megabytes;
  return {
    work: `Memory over ${saves} saves, ${work}`,
    result: `${megabytes.join(', ')} MB after each third; ${shares.toFixed(0)} MB with shared pages counted once`,
    target:
      limit === undefined
        ? undefined
        : {
            says: `at most ${limit} MB, and within 3% over the last third`,
            met: last <= limit && last < before * 1.03,
          },
  };
}
