import { writeSync } from 'node:fs';
import { Worker } from 'node:worker_threads';

/** A pipe to the parent that works even when the next thing to run is an endless loop. */
export const notesDescriptor = 4;
export const outOfMemoryNote = '\0memory';

/** A pipe from the parent, which closes when the parent dies. Each byte says whether this process is at work. */
export const parentDescriptor = 5;

/** Tells the parent what is about to run, so that it can name it if this process dies. */
export function note(text: string): void {
  writeSync(notesDescriptor, `${JSON.stringify(text)}\n`);
}

interface Orders {
  readonly bytes: number;
  readonly toParent: number;
  readonly fromParent: number;
  readonly lastWords: string;
}

/** Ends this process when its parent is gone or it holds too much memory, whatever it is doing. */
export function startWatchdog(): void {
  const orders: Orders = {
    bytes: Number(process.argv[2]) * 2 ** 20,
    toParent: notesDescriptor,
    fromParent: parentDescriptor,
    lastWords: `${JSON.stringify(outOfMemoryNote)}\n`,
  };
  new Worker(`(${watch.toString()})(${JSON.stringify(orders)})`, {
    eval: true,
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 1 },
  }).unref();
}

/** Runs on a thread of its own, from its source text, so it can use nothing else in this file. */
function watch({ bytes, toParent, fromParent, lastWords }: Orders): void {
  const die = (): void => void process.kill(process.pid, 'SIGKILL');
  const weigh = (): void => {
    if (process.memoryUsage.rss() < bytes) return;
    process.getBuiltinModule('fs').writeSync(toParent, lastWords);
    die();
  };
  let timer: NodeJS.Timeout | undefined;
  new (process.getBuiltinModule('net').Socket)({ fd: fromParent, writable: false })
    .on('close', die)
    .on('error', die)
    .on('data', (atWork: Buffer) => {
      clearInterval(timer);
      // Each look wakes a laptop's processor.
      timer = setInterval(weigh, atWork.at(-1) ? 50 : 2000);
    });
}
