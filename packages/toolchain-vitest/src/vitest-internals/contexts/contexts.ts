import { pathToFileURL } from 'node:url';
import { bundle } from '@kata/bundle';
import pLimit from 'p-limit';
import { bundleRuntime } from '../../compatibility/plugin.ts';
import type { Order } from '../../jobs.ts';
import { startWorker } from '../../supervision/start-worker.ts';
import type { Death, Supervised } from '../../supervision/supervised.ts';
import { v8Flags } from '../../supervision/v8-flags.ts';
import type { Outcome, Setup, ToContexts } from './protocol.ts';

/** Each takes about 2 MB. */
const mostSpares = 32;

/** Milliseconds for a file to end once its result is of no use. That is cheaper than a new process. */
export const grace = 150;

/** Libraries that vitest loads only if a config asks for them. */
const optional = [
  'jsdom',
  'happy-dom',
  '@edge-runtime/*',
  '@opentelemetry/*',
  '@vitest/browser*',
  '@vitest/coverage*',
];

/** The host's end of the process in which test files get a context each. */
export class Contexts {
  readonly #inTurn = pLimit(1);
  readonly #code = prepareCode();
  #process?: Supervised;
  #onMessage?: (message: object) => void;
  #save = 0;
  #used = 0;

  /** It starts at once, while vitest does. A failure shows when a file is run. */
  constructor() {
    this.#inTurn(() => this.#started()).catch(() => undefined);
  }

  /** Runs a file when its turn has come. `onStart` gets the process, and gives a listener for its other messages. */
  run(
    order: Order,
    signal: AbortSignal,
    onStart: (process: Supervised) => (message: object) => void,
  ): Promise<Outcome | Death> {
    return this.#inTurn(async () => {
      const process = await this.#started();
      signal.throwIfAborted();
      this.#used++;
      const hear = onStart(process);
      process.send({ order, save: this.#save } satisfies ToContexts);
      let isRefused = false as boolean;
      const outcome = await new Promise<Outcome | Death>((resolve) => {
        this.#onMessage = (message) => {
          if (['told', 'needs', 'cause'].some((key) => key in message))
            resolve(message as Outcome | Death);
          else if ('refused' in message) {
            isRefused = true;
            process.allow(grace);
          } else hear(message);
        };
      });
      this.#onMessage = undefined;
      process.allow(Infinity);
      // Memory may have been taken by earlier files, so only a file's own process can be blamed for it.
      const isFinal = !('cause' in outcome) || (outcome.cause === 'timeout' && !isRefused);
      return isFinal ? outcome : { needs: outcome.cause };
    });
  }

  /** From here on, what vitest answered before no longer holds. */
  beginSave(): void {
    this.#save++;
  }

  /** The next save will probably have as many files as the last. */
  restock(warmUp: Order): void {
    this.#inTurn(async () => {
      const count = Math.min(Math.max(this.#used, 1), mostSpares);
      this.#used = 0;
      (await this.#started()).send({ stock: { count, warmUp } } satisfies ToContexts);
    }).catch(() => undefined);
  }

  async #started(): Promise<Supervised> {
    const { entry, setup } = await this.#code;
    if (this.#process?.alive) return this.#process;
    const process = (this.#process = startWorker(entry, v8Flags.forContexts));
    const hear = (message: object): void => {
      if (process === this.#process) this.#onMessage?.(message);
    };
    process.child.on('message', hear);
    void process.death.then((death) => setImmediate(hear, death));
    process.send({ setup } satisfies ToContexts);
    return process;
  }
}

async function prepareCode(): Promise<{ entry: string; setup: Setup }> {
  const [entry, inside, fastCheck, { testApi }] = await Promise.all([
    bundle(new URL('main.ts', import.meta.url)),
    bundle(new URL('inside.ts', import.meta.url), { without: ['fast-check', ...optional] }),
    bundle(new URL('fast-check.ts', import.meta.url), { without: [] }),
    bundleRuntime(),
  ]);
  const modules = {
    vitest: 'vitest',
    'fast-check': 'fastCheck',
    [import.meta.resolve('vitest')]: 'vitest',
    [import.meta.resolve('chai')]: 'chai',
    [import.meta.resolve('fast-check')]: 'fastCheck',
    [pathToFileURL(testApi).href]: 'testApi',
  } as const;
  return { entry, setup: { scripts: { inside, fastCheck }, modules } };
}
