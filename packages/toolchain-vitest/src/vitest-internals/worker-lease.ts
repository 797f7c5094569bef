import { EventEmitter } from 'node:events';
import type { PoolWorker, WorkerRequest } from 'vitest/node';
import type { AdapterCall, Job, Order, Report } from '../jobs.ts';
import type { Death, Supervised } from '../supervision/supervised.ts';
import { grace, type Contexts } from './contexts/contexts.ts';
import type { Spares } from './spares.ts';
import { poolName } from './warm-up-order.ts';

export type Waiting = Extract<Report, { type: 'waiting' }>;

export interface Terms {
  readonly spares: Spares;
  /** Missing where the job needs a process in any case. */
  readonly contexts?: Contexts;
  readonly signal: AbortSignal;
  /** Milliseconds for a test file, a law or a planted bug. */
  readonly timeout: number;
  readonly onProgress: () => void;
  readonly onDeath: () => void;
  readonly onWaiting?: (report: Waiting, lease: WorkerLease) => void;
}

const answer = (type: string): object => ({ __vitest_worker_response__: true, type });

/** A worker, lent to vitest for one job on one file: a context if that is enough, and else a process. */
export class WorkerLease extends EventEmitter implements PoolWorker {
  readonly name = poolName;
  reports: Report[] = [];
  /** Set if the worker died before vitest was done with it. */
  death?: Death;
  #start = {};
  #process?: { worker: Supervised; isShared: boolean };
  #isOver = false;

  constructor(
    private readonly job: Job,
    private readonly terms: Terms,
  ) {
    super();
  }

  /** The worker is chosen when vitest asks for the run. */
  start(): Promise<void> {
    return Promise.resolve();
  }

  send(message: WorkerRequest): void {
    if (message.type === 'start') {
      this.#start = message;
      this.emit('message', answer('started'));
    } else if (message.type === 'run') {
      const order = { job: this.job, start: this.#start, run: message };
      this.#run(order).catch((error: unknown) => this.emit('error', error));
    } else if (message.type === 'stop') this.emit('message', answer('stopped'));
    else this.#process?.worker.send(message);
  }

  stop(): Promise<void> {
    this.#isOver = true;
    this.kill();
    return Promise.resolve();
  }

  callAdapter(call: AdapterCall): void {
    this.#process?.worker.send({ call });
    this.#renewDeadline();
  }

  kill(): void {
    if (this.#process?.isShared) this.#process.worker.allow(grace);
    else this.#process?.worker.kill();
  }

  deserialize(message: unknown): unknown {
    return message;
  }

  async #run(order: Order): Promise<void> {
    const { contexts, spares, signal } = this.terms;
    if (contexts) {
      const outcome = await contexts.run(order, signal, (worker) => this.#attach(worker, true));
      this.#process = undefined;
      if ('cause' in outcome) this.#die(outcome);
      if ('told' in outcome) for (const message of outcome.told) this.emit('message', message);
      if (!('needs' in outcome)) return;
      this.reports = [];
    }
    const worker = await spares.take(signal);
    worker.child.on('message', this.#attach(worker, false));
    worker.send({ order });
    void worker.death.then((death) => setImmediate(() => this.#die(death)));
  }

  /** Returns the listener for the worker's messages. */
  #attach(worker: Supervised, isShared: boolean): (message: { report?: Report }) => void {
    this.#process = { worker, isShared };
    this.#renewDeadline();
    return (message) =>
      message.report ? this.#hear(message.report) : this.emit('message', message);
  }

  #hear(report: Report): void {
    if (report.type === 'waiting') {
      this.#process?.worker.allow(Infinity);
      this.terms.onWaiting?.(report, this);
    } else this.reports.push(report);
    if (report.type === 'law-started' || report.type === 'bug-started') this.#renewDeadline();
  }

  #renewDeadline(): void {
    this.#process?.worker.allow(this.terms.timeout);
    this.terms.onProgress();
  }

  #die(death: Death): void {
    if (this.#isOver) return;
    this.death = death;
    this.terms.onDeath();
    this.emit('exit');
  }
}
