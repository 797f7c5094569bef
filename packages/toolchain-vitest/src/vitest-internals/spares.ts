import { pathToFileURL } from 'node:url';
import { bundle } from '@kata/bundle';
import type { TestProject } from 'vitest/node';
import { bundleRuntime } from '../compatibility/plugin.ts';
import type { WarmUp } from '../jobs.ts';
import { mostSpares } from '../limits.ts';
import { TestWorker } from './test-worker.ts';

/** Workers that are started ahead of the saves that they will serve. */
export class Spares {
  #waiting: TestWorker[] = [];

  private constructor(
    private readonly project: TestProject,
    private readonly fewest: number,
    private readonly code: { entry: string; imports: readonly string[] },
  ) {}

  static async open(project: TestProject, fewest: number): Promise<Spares> {
    const entry = await bundle(new URL('worker/main.ts', import.meta.url));
    const imports = Object.values(await bundleRuntime()).map((path) => pathToFileURL(path).href);
    return new Spares(project, fewest, { entry, imports });
  }

  /** The oldest spare, once it is ready. It is kept for the next save if this one is over by then. */
  async take(signal: AbortSignal): Promise<TestWorker> {
    signal.throwIfAborted();
    this.#waiting = this.#waiting.filter(({ alive }) => alive);
    const worker = this.#waiting.shift() ?? this.#start();
    await worker.ready;
    if (signal.aborted) this.#waiting.unshift(worker);
    signal.throwIfAborted();
    return worker;
  }

  /** The next save will probably need as many workers as the last, and the same libraries. */
  restock(needed: number, warmUp: WarmUp): void {
    const count = this.fewest > 0 ? Math.min(Math.max(needed, this.fewest), mostSpares) : 0;
    while (this.#waiting.length < count) this.#waiting.push(this.#start(warmUp));
  }

  #start(warmUp: WarmUp = { imports: [] }): TestWorker {
    const { entry, imports } = this.code;
    return new TestWorker(entry, this.project, {
      ...warmUp,
      imports: [...imports, ...warmUp.imports],
    });
  }
}
