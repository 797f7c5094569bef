import { Worker } from 'node:worker_threads';
import { bundle } from '@kata/bundle';
import type { Sheet } from '@kata/retreat';
import { BadInput } from '@kata/store';
import { unreadable } from './limits.ts';

export interface Workbook {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const maxMegabytes = 256;

/**
 * A small workbook can take gigabytes: it is a zip, and the library fills in every cell up to the
 * farthest. So it is read on a thread that can be stopped. A limit on that thread's heap would miss
 * the unpacked bytes, which is why the whole process is watched.
 */
export async function readWorkbook(workbook: Workbook): Promise<Sheet[]> {
  const entry = await bundle(new URL('workbook-thread.ts', import.meta.url));
  const ceiling = process.memoryUsage.rss() + maxMegabytes * 2 ** 20;
  const thread = new Worker(entry, { workerData: workbook, execArgv: [] });
  let watch: NodeJS.Timeout | undefined;

  const outcome = await new Promise<Sheet[] | { refusal: string }>((resolve) => {
    const giveUp = (): void => resolve({ refusal: unreadable(workbook.name) });
    thread.on('message', resolve).on('error', giveUp).on('exit', giveUp);
    watch = setInterval(() => {
      if (process.memoryUsage.rss() > ceiling) resolve({ refusal: tooLarge(workbook.name) });
    }, 10);
  });
  clearInterval(watch);
  await thread.terminate();
  if ('refusal' in outcome) throw new BadInput(outcome.refusal);
  return outcome;
}

const tooLarge = (name: string): string =>
  `${name} takes more than ${maxMegabytes} MB to open, perhaps for a value or a format in far-off cells. Copy just the people into a new workbook.`;
