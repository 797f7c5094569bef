import { isCode } from '@kata/constraints/file-kinds';
import { describeEnding, type Files } from '@kata/toolchain';
import type { TestRunResult } from 'vitest/node';
import type { Job, Report } from '../jobs.ts';
import { megabytesPerRun } from '../supervision/start-worker.ts';
import type { Death } from '../supervision/supervised.ts';
import type { Contexts } from '../vitest-internals/contexts/contexts.ts';
import type { Spares } from '../vitest-internals/spares.ts';
import { warmUpOrder } from '../vitest-internals/warm-up-order.ts';
import type { VitestHost } from '../vitest-internals/vitest-host.ts';
import type { Save } from '../vite/workbench-plugin.ts';
import { WorkerLease, type Terms } from '../vitest-internals/worker-lease.ts';
import type { Config } from './config.ts';

export interface Host {
  readonly config: Config;
  readonly vitest: VitestHost;
  readonly spares: Spares;
  readonly contexts: Contexts;
  readonly keepsWarm: boolean;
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

/** Runs the jobs of one save. As in stock vitest, each file gets a worker that nothing else has used. */
export class JobRunner {
  readonly #ending = new AbortController();

  constructor(
    readonly save: Save,
    readonly host: Host,
  ) {
    host.contexts.beginSave();
  }

  get root(): string {
    return this.host.vitest.project.config.root;
  }

  run(job: Job, files: readonly string[], onWaiting?: Terms['onWaiting']): Promise<Done> {
    return this.#run(this.save, job, files, onWaiting);
  }

  /** Runs a job on other texts in place of the save's. */
  runOn(texts: Files, job: Job, files: readonly string[]): Promise<Done> {
    return this.#run({ ...this.save, files: texts }, job, files);
  }

  async #run(
    save: Save,
    job: Job,
    files: readonly string[],
    onWaiting?: Terms['onWaiting'],
  ): Promise<Done> {
    const { vitest } = this.host;
    // Node's options can load code that changes anything, and a new context would not see that.
    const mayShare =
      job.type === 'test' && !job.solutionOf && vitest.project.config.execArgv.length === 0;
    const terms = { ...this.host, onWaiting, contexts: mayShare ? this.host.contexts : undefined };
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
      const each = new WorkerLease(job, { ...terms, signal, onDeath });
      leases.push(each);
      return each;
    }

    const result = await vitest.run({ save, files, lease });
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
    if (!this.host.keepsWarm) return;
    this.host.contexts.restock(
      warmUpOrder(this.host.vitest.project, { imports: [], usesFastCheck }),
    );
    this.host.spares.restock({ imports: kata ? [kata] : [], usesFastCheck });
  }

  blame(culprit: string, { cause }: Death): string {
    return `${culprit} ${describeEnding(cause, { milliseconds: this.host.timeout, megabytes: megabytesPerRun })}`;
  }
}
