import { isCode } from '@kata/constraints/file-kinds';
import { describeEnding } from '@kata/toolchain';
import type { TestRunResult } from 'vitest/node';
import type { Job, Report } from '../jobs.ts';
import type { Death } from '../supervision/supervised.ts';
import type { Spares } from '../vitest-internals/spares.ts';
import { megabytesPerRun } from '../vitest-internals/test-worker.ts';
import type { VitestHost } from '../vitest-internals/vitest-host.ts';
import type { Save } from '../vite/workbench-plugin.ts';
import { WorkerLease, type Terms } from '../vitest-internals/worker-lease.ts';
import type { Config } from './config.ts';

export interface Host {
  readonly config: Config;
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
    readonly host: Host,
  ) {}

  get root(): string {
    return this.host.vitest.project.config.root;
  }

  async run(job: Job, files: readonly string[], onWaiting?: Terms['onWaiting']): Promise<Done> {
    const { vitest, spares, timeout, onProgress } = this.host;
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
      const take = (): ReturnType<Spares['take']> => spares.take(signal);
      const each = new WorkerLease(job, { take, timeout, onProgress, onDeath, onWaiting });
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

  /** Kills the workers. A job that is still running throws. */
  end(kata?: string): void {
    this.#ending.abort();
    // Starting a worker is the most expensive thing here, so it waits until the save is served.
    const usesFastCheck = [...this.save.files].some(
      ([file, text]) => isCode(file) && text.includes('fast-check'),
    );
    this.host.spares.restock(this.#workersUsed, { imports: kata ? [kata] : [], usesFastCheck });
  }

  blame(culprit: string, { cause }: Death): string {
    return `${culprit} ${describeEnding(cause, { milliseconds: this.host.timeout, megabytes: megabytesPerRun })}`;
  }
}
