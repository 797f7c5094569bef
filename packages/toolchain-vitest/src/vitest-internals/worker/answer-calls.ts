import { on } from 'node:events';
import type { Adapter } from '@kata/laws';
import type { AdapterCall } from '../../jobs.ts';
import { report } from './report.ts';

/** Calls the adapter for the host, until the host ends this process. */
export async function answerCalls(adapter: Adapter): Promise<void> {
  const messages = on(process, 'message') as AsyncIterable<[{ call?: AdapterCall }]>;
  report({ type: 'waiting' });
  for await (const [{ call }] of messages) {
    if (!call) continue;
    try {
      const found = adapter[call.name];
      const value: unknown =
        typeof found === 'function' ? await Reflect.apply(found, adapter, call.parameters) : found;
      report({ type: 'waiting', value });
    } catch (error) {
      report({ type: 'waiting', error: String(error) });
    }
  }
}
