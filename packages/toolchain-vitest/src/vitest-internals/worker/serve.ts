// A vitest worker, which is made before the save and does one job on one file.
import type { Adapter } from '@kata/laws';
import { init, setupEnvironment } from 'vitest/worker';
import type { Job, Order } from '../../jobs.ts';
import { captureOutput } from './capture-output.ts';
import { post } from './report.ts';
import type { Run } from './run.ts';

export type Work = (job: Job, run: Run, load: (id: string) => Promise<Adapter>) => Promise<void>;

/** Takes orders from the host, and plays them to vitest. */
export function serve(work: Work): void {
  let order: Order;
  let modules: { import: (id: string) => Promise<Adapter> };
  const listeners = new Set<(message: unknown) => void>();
  const hear = (message: unknown): void => listeners.forEach((listener) => listener(message));

  captureOutput();
  process.on('message', (message: { order?: Order }) =>
    hear(message.order ? (order = message.order).start : message),
  );
  init({
    post(message: { type?: string; error?: unknown }) {
      if (message.type !== 'started') post(message);
      else if (message.error) post({ ...message, type: 'testfileFinished' });
      else hear(order.run);
    },
    on: (listener) => listeners.add(listener),
    off: (listener) => listeners.delete(listener),
    onModuleRunner: (runner) => (modules = runner),
    setup: setupEnvironment,
    runTests: (state, traces) => work(order.job, { state, traces }, (id) => modules.import(id)),
    collectTests: () => Promise.reject(new Error('This worker only runs tests.')),
  });
}
