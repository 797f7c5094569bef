import { isCode } from '@kata/constraints/file-kinds';
import { Cancelled, describeEnding } from '@kata/toolchain';
import type { TestRunResult } from 'vitest/node';
import type { Job, Report } from '../jobs.ts';
import { megabytesPerRun } from '../limits.ts';
import type { Death } from '../supervision/supervised.ts';
import type { Spares } from '../vitest-internals/spares.ts';
import type { VitestHost } from '../vitest-internals/vitest-host.ts';
import type { Save } from '../vite/workbench-plugin.ts';
import { WorkerLease, type Terms } from '../vitest-internals/worker-lease.ts';

export interface Workers {
  readonly vitest: VitestHost;
  readonly spares: Spares;
  readonly timeout: number;
  readonly onProgress: () => void;
}

export interface Done {
  readonly result: TestRunResult;
  readonly reports: readonly Report[];
  /** The last report that is not output. After a death, it tells what was running. */
  readonly last?: Report;
  readonly death?: Death;
}

/** Runs the jobs of one save. As in stock vitest, each file gets a process that nothing else has used. */
export class JobRunner {
  readonly #ending = new AbortController();
  #workersUsed = 0;

  constructor(
    readonly save: Save,
    private readonly workers: Workers,
  ) {}

  get root(): string {
    return this.workers.vitest.project.config.root;
  }

  get timeout(): number {
    return this.workers.timeout;
  }

  async run(job: Job, files: readonly string[], onWaiting?: Terms['onWaiting']): Promise<Done> {
    const { vitest, spares, timeout, onProgress } = this.workers;
    const leases: WorkerLease[] = [];
    const dead: WorkerLease[] = [];
    // The first death settles the verdict, so the other files need not wait out their time.
    const failing = new AbortController();
    const signal = AbortSignal.any([this.#ending.signal, failing.signal]);
    signal.addEventListener('abort', () => leases.forEach((each) => each.kill()));

    function lease(): WorkerLease {
      const onDeath = (): void => {
        dead.push(each);
        failing.abort();
      };
      const each = new WorkerLease(job, {
        take: () => spares.take(signal),
        timeout,
        onProgress,
        onDeath,
        onWaiting,
      });
      leases.push(each);
      return each;
    }

    this.#workersUsed += files.length;
    const result = await vitest.run({ save: this.save, files, lease });
    this.#ending.signal.throwIfAborted();
    const reports = leases.flatMap((each) => each.reports);
    const last = reports.findLast(({ type }) => type !== 'output');
    return { result, reports, last, death: dead[0]?.death };
  }

  /** Kills the workers. A job that is still running throws `Cancelled`. */
  end(kata?: string): void {
    this.#ending.abort(new Cancelled());
    // Starting a worker is the most expensive thing here, so it waits until the save is served.
    const usesFastCheck = [...this.save.files].some(
      ([file, text]) => isCode(file) && text.includes('fast-check'),
    );
    this.workers.spares.restock(this.#workersUsed, { imports: kata ? [kata] : [], usesFastCheck });
  }

  blame(culprit: string, { cause }: Death): string {
    return `${culprit} ${describeEnding(cause, { milliseconds: this.timeout, megabytes: megabytesPerRun })}`;
  }
}
