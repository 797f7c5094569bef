import { pathToFileURL } from 'node:url';
import { MessageChannel, Worker } from 'node:worker_threads';
import { bundle } from '@kata/bundle';
import type { LawResult } from '@kata/laws';
import type { Answer, LawsJob, LawsNote } from './protocol.ts';

type Call = (call: readonly unknown[], signal: AbortSignal) => Promise<Answer>;

/** Checks the laws through `call`. It stops at a law that leaves a call unanswered, since the adapter is then stuck. */
export async function checkLaws(
  job: Omit<LawsJob, 'answers' | 'bell' | 'kata'> & { readonly kata: URL },
  call: Call,
  signal: AbortSignal,
): Promise<LawResult[]> {
  const { port1: answers, port2 } = new MessageChannel();
  const bell = new Int32Array(new SharedArrayBuffer(4));
  const kata = pathToFileURL(await bundle(job.kata)).href;
  const thread = new Worker(await bundle(new URL('laws-thread.ts', import.meta.url)), {
    workerData: { ...job, kata, answers: port2, bell } satisfies LawsJob,
    transferList: [port2],
  });

  const finished = new AbortController();
  const laws: LawResult[] = [];
  let isWaiting = false;
  async function answer(words: readonly unknown[]): Promise<void> {
    isWaiting = true;
    answers.postMessage(await call(words, finished.signal));
    isWaiting = false;
    Atomics.store(bell, 0, 1);
    Atomics.notify(bell, 0);
  }

  try {
    signal.throwIfAborted();
    return await new Promise((resolve, reject) => {
      const finish = (): void => resolve([...laws]);
      signal.addEventListener('abort', () => reject(signal.reason as Error));
      thread.on('error', reject).on('exit', finish);
      thread.on('message', (note: LawsNote) => {
        if ('call' in note) return void answer(note.call).catch(reject);
        laws.push(withoutExample(note.result));
        if (isWaiting || note.result.failure?.timedOut) finish();
      });
    });
  } finally {
    finished.abort();
    answers.close();
    void thread.terminate();
  }
}

/** A failure's test to paste is in TypeScript. */
const withoutExample = (result: LawResult): LawResult =>
  result.failure ? { ...result, failure: { ...result.failure, example: undefined } } : result;
