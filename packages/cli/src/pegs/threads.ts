import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { bundle } from '@kata/bundle';
import type { Share } from '@kata/pegs';

/** Less work than this is over before a thread has started. */
const minPositions = 100_000;
/** Each takes memory, and more would mostly wait for what the search does alone. */
const maxThreads = 8;

/** Shares large work with a thread on each other core. They start when first needed. */
export async function shareWithThreads(): Promise<Share> {
  const entry = await bundle(new URL('helping-thread.ts', import.meta.url));
  const others = Math.min(availableParallelism(), maxThreads) - 1;
  const threads: Worker[] = [];
  return (work) => {
    if (work.positions < minPositions) return;
    for (let n = 0; n < others; n++) {
      const thread = (threads[n] ??= new Worker(entry).on('error', giveUp));
      thread.postMessage(work);
      thread.unref();
    }
  };
}

/** The search would wait forever for a part that the thread had taken. */
function giveUp(error: Error): never {
  console.error(
    `A thread of the search failed: ${error.message}. Close other programs, and try again.`,
  );
  process.exit(2);
}
