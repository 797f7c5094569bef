import type { AdapterAnswer, Problem } from '@kata/toolchain';
import type { AdapterCall } from '../jobs.ts';
import { findAdapter, whyUnloaded } from './adapter.ts';
import type { JobRunner } from './job-runner.ts';
import { tidy } from './to-problem.ts';
import type { Waiting, WorkerLease } from '../vitest-internals/worker-lease.ts';

type Turn =
  { readonly report: Waiting; readonly lease: WorkerLease } | { readonly problem: Problem };

/** Calls the adapter again and again in one worker, one call at a time. */
export class AdapterCalls {
  #turn?: Promise<Turn>;
  #onTurn: (turn: Turn) => void = () => undefined;
  #problem?: Problem;

  constructor(private readonly jobs: JobRunner) {}

  async call(call: AdapterCall): Promise<AdapterAnswer> {
    const before = await (this.#turn ??= this.#next(() => void this.#start()));
    if ('problem' in before) return before;
    const after = await (this.#turn = this.#next(() => before.lease.callAdapter(call)));
    if ('problem' in after) return after;
    const { value, error } = after.report;
    return error === undefined ? { value } : { problem: { message: tidy(error, this.jobs.root) } };
  }

  #next(cause: () => void): Promise<Turn> {
    if (this.#problem) return Promise.resolve({ problem: this.#problem });
    return new Promise((resolve) => {
      this.#onTurn = resolve;
      cause();
    });
  }

  /** The job ends only when something has gone wrong. */
  async #start(): Promise<void> {
    const adapter = findAdapter(this.jobs.save.files);
    this.#problem =
      typeof adapter === 'string'
        ? await this.#run(adapter).catch((error: unknown) => ({ message: String(error) }))
        : adapter;
    this.#onTurn({ problem: this.#problem });
  }

  async #run(adapter: string): Promise<Problem> {
    const { jobs } = this;
    const done = await jobs.run({ type: 'answer-calls' }, [adapter], (report, lease) =>
      this.#onTurn({ report, lease }),
    );
    const death = done.death ?? { cause: 'finished', during: '' };
    return whyUnloaded(jobs, adapter, done)?.problem ?? { message: jobs.blame('It', death) };
  }
}
