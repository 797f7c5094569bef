// A law calls the adapter and waits, so it runs in a thread that may sleep while the kit's own goes on.
import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import type { Kata } from '@kata/laws';
import { runLaws } from '@kata/toolchain';
import type { Answer, LawsJob, LawsNote } from './protocol.ts';
import { remoteAdapter } from './remote-adapter.ts';

const job = workerData as LawsJob;
const say = (note: LawsNote): void => parentPort?.postMessage(note);

const adapter = remoteAdapter(job.exports, (call) => {
  Atomics.store(job.bell, 0, 0);
  say({ call });
  // The bell of the call before may still wake the thread.
  while (Atomics.load(job.bell, 0) === 0) Atomics.wait(job.bell, 0, 0);
  return receiveMessageOnPort(job.answers)?.message as Answer;
});

const { kata } = (await import(job.kata)) as { kata: Kata };
for (const result of runLaws(kata, adapter, job)) say({ result });
