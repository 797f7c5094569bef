import { EventEmitter } from 'node:events';
import type { PoolWorker, WorkerRequest } from 'vitest/node';
import type { AdapterCall, Job, Report } from '../jobs.ts';
import type { Death } from '../supervision/supervised.ts';
import { poolName, type TestWorker } from './test-worker.ts';

export type Waiting = Extract<Report, { type: 'waiting' }>;

export interface Terms {
  readonly take: () => Promise<TestWorker>;
  /** Milliseconds for a test file, a law or a planted bug. */
  readonly timeout: number;
  readonly onProgress: () => void;
  readonly onDeath: () => void;
  readonly onWaiting?: (report: Waiting, lease: WorkerLease) => void;
}

const answer = (type: string, error?: Error): object => ({
  __vitest_worker_response__: true,
  type,
  error,
});

/** A spare worker, lent to vitest for one job on one file, and killed afterward. */
export class WorkerLease extends EventEmitter implements PoolWorker {
  readonly name = poolName;
  readonly reports: Report[] = [];
  /** Set if the worker died before vitest was done with it. */
  death?: Death;
  #worker?: TestWorker;
  #isOver = false;

  constructor(
    private readonly job: Job,
    private readonly terms: Terms,
  ) {
    super();
  }

  async start(): Promise<void> {
    const worker = (this.#worker = await this.terms.take());
    worker.child.on('message', (message: { report?: Report }) => {
      if (message.report) this.#hear(message.report);
      else this.emit('message', message);
    });
    worker.send({ job: this.job });
    void worker.death.then((death) => setImmediate(() => this.#die(death)));
    this.#renewDeadline();
  }

  send(message: WorkerRequest): void {
    if (message.type === 'stop') this.emit('message', answer('stopped'));
    else this.#worker?.send(message);
  }

  stop(): Promise<void> {
    this.#isOver = true;
    this.kill();
    return Promise.resolve();
  }

  callAdapter(call: AdapterCall): void {
    this.#worker?.send({ call });
    this.#renewDeadline();
  }

  kill(): void {
    this.#worker?.kill();
  }

  deserialize(message: unknown): unknown {
    return message;
  }

  #hear(report: Report): void {
    if (report.type === 'waiting') {
      this.#worker?.allow(Infinity);
      this.terms.onWaiting?.(report, this);
    } else this.reports.push(report);
    if (report.type === 'law-started' || report.type === 'bug-started') this.#renewDeadline();
  }

  #renewDeadline(): void {
    this.#worker?.allow(this.terms.timeout);
    this.terms.onProgress();
  }

  #die(death: Death): void {
    if (this.#isOver) return;
    this.death = death;
    this.terms.onDeath();
    // Without an answer to its greeting, vitest would wait a minute.
    this.emit('message', answer('started', new Error('The worker died.')));
    this.emit('exit');
  }
}
