import { pathToFileURL } from 'node:url';
import { bundle } from '@kata/bundle';
import type { TestProject } from 'vitest/node';
import { bundleRuntime } from '../compatibility/plugin.ts';
import type { WarmUp } from '../jobs.ts';
import { startWorker } from '../supervision/start-worker.ts';
import type { Supervised } from '../supervision/supervised.ts';
import { warmUpOrder } from './warm-up-order.ts';

/** Each takes about 80 MB. Jobs beyond these wait for a process to start. */
const mostSpares = 8;

/** Workers with a process each, which are started ahead of the saves that they will serve. */
export interface Spares {
  /** The oldest spare, once it is ready. It is kept for the next save if this one is over by then. */
  readonly take: (signal: AbortSignal) => Promise<Supervised>;
  /** The next save will probably need as many as the last, and the same libraries. */
  readonly restock: (warmUp: WarmUp) => void;
}

export async function openSpares(project: TestProject): Promise<Spares> {
  const entry = await bundle(new URL('worker/main.ts', import.meta.url));
  const runtime = Object.values(await bundleRuntime()).map((path) => pathToFileURL(path).href);
  let waiting: { worker: Supervised; ready: Promise<unknown> }[] = [];
  let taken = 0;

  function start(warmUp?: WarmUp): (typeof waiting)[number] {
    const worker = startWorker(entry, project.config.execArgv);
    const imports = runtime.concat(warmUp?.imports ?? []);
    worker.send({ order: warmUpOrder(project, { ...warmUp, imports }) });
    const finished = new Promise((resolve) =>
      worker.child.on('message', ({ type }: { type?: string }) => type && resolve(type)),
    );
    return { worker, ready: Promise.race([finished, worker.death]) };
  }

  return {
    async take(signal) {
      signal.throwIfAborted();
      taken++;
      waiting = waiting.filter(({ worker }) => worker.alive);
      const spare = waiting.shift() ?? start();
      await spare.ready;
      if (signal.aborted) waiting.unshift(spare);
      signal.throwIfAborted();
      return spare.worker;
    },
    restock(warmUp) {
      while (waiting.length < Math.min(taken, mostSpares)) waiting.push(start(warmUp));
      taken = 0;
    },
  };
}
