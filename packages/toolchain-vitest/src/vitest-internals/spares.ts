import { pathToFileURL } from 'node:url';
import { bundle } from '@kata/bundle';
import type { TestProject } from 'vitest/node';
import { bundleRuntime } from '../compatibility/plugin.ts';
import type { WarmUp } from '../jobs.ts';
import { TestWorker } from './test-worker.ts';

/** Each takes about 80 MB. Test files beyond these wait for a worker to start. */
const mostSpares = 8;

/** Workers that are started ahead of the saves that they will serve. */
export interface Spares {
  /** The oldest spare, once it is ready. It is kept for the next save if this one is over by then. */
  readonly take: (signal: AbortSignal) => Promise<TestWorker>;
  /** The next save will probably need as many workers as the last, and the same libraries. */
  readonly restock: (needed: number, warmUp: WarmUp) => void;
}

export async function openSpares(project: TestProject, fewest: number): Promise<Spares> {
  const entry = await bundle(new URL('worker/main.ts', import.meta.url));
  const runtime = Object.values(await bundleRuntime()).map((path) => pathToFileURL(path).href);
  const start = (warmUp?: WarmUp): TestWorker =>
    new TestWorker(entry, project, { ...warmUp, imports: runtime.concat(warmUp?.imports ?? []) });
  let waiting: TestWorker[] = [];
  return {
    async take(signal) {
      signal.throwIfAborted();
      waiting = waiting.filter(({ alive }) => alive);
      const worker = waiting.shift() ?? start();
      await worker.ready;
      if (signal.aborted) waiting.unshift(worker);
      signal.throwIfAborted();
      return worker;
    },
    restock(needed, warmUp) {
      const count = fewest > 0 ? Math.min(Math.max(needed, fewest), mostSpares) : 0;
      while (waiting.length < count) waiting.push(start(warmUp));
    },
  };
}
