import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { DrawnWatcher } from '../round/drawn-watcher.ts';
import { inScratchKit } from '../round/in-scratch-kit.ts';
import { plainTests } from '../round/sample.ts';
import { save, setUp } from '../round/saves.ts';
import { withConstraint, withLaws, withTests } from '../round/scenarios.ts';

const seconds = 60;

/** What a process has used so far, in all its threads. Linux counts in hundredths of a second. */
function cpuSeconds({ pid }: { pid: number }): number {
  const [, fields = ''] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ');
  const [user, system] = fields.split(' ').slice(11);
  return (Number(user) + Number(system)) / 100;
}

export const benchmark = inScratchKit(async function* (kit) {
  const scenario = withConstraint(withLaws(withTests(plainTests)));
  await setUp(kit, scenario);
  const watcher = await DrawnWatcher.start(kit, scenario.advice);
  // The round's clock runs from the first save.
  save(kit, scenario);
  await watcher.nextGreen();
  await sleep(5000);

  const { processes } = watcher;
  const used = (): number => processes.map(cpuSeconds).reduce((sum, each) => sum + each);
  const before = used();
  await sleep(seconds * 1000);
  const percent = ((used() - before) / seconds) * 100;
  await watcher.running.stop();
  yield {
    work: `The watcher and all its processes, for ${seconds} s without a save`,
    result: `${percent.toFixed(2)}% of a core`,
    target: { says: 'at most 1%', met: percent <= 1 },
  };
});
