import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { bundle } from '@kata/bundle';
import type { Advice } from '@kata/workbench';
import type { Question } from './question.ts';

const patience = 60_000;
const resourceLimits = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 6 };

/** Checks constraints and types in a thread of its own, so that they never delay a verdict. */
export class Advisor {
  #entry?: Promise<string>;
  #thread?: Worker;
  #queue: Promise<unknown> = Promise.resolve();
  #latest?: Question;

  /** @deprecated Use the constructor. */
  static open(): Promise<Advisor> {
    return Promise.resolve(new Advisor());
  }

  /** Gives the advice on a save as it comes, unless a later save is asked about first. */
  async ask(question: Question, onAdvice: (advice: Advice) => void): Promise<void> {
    this.#latest = question;
    const emit = (advice: Advice): void => {
      if (this.#latest === question) onAdvice(advice);
    };
    await (this.#queue = this.#queue.then(async () => {
      const entry = await (this.#entry ??= bundle(new URL('main.ts', import.meta.url)));
      if (this.#latest === question)
        await consult(this.#thread ?? this.#start(entry), question, emit);
    }));
  }

  close(): void {
    this.#latest = undefined;
    void this.#thread?.terminate();
  }

  #start(entry: string): Worker {
    // Left to itself, V8 hoards garbage for hundreds of saves, and tidies for a second in each pause.
    setFlagsFromString('--heap-growing-percent=20 --no-memory-reducer');
    return (this.#thread = new Worker(entry, { execArgv: [], resourceLimits })
      // An exit follows, and the next question gets a new thread.
      .on('error', () => undefined)
      .on('exit', () => (this.#thread = undefined)));
  }
}

async function consult(
  thread: Worker,
  question: Question,
  emit: (advice: Advice) => void,
): Promise<void> {
  const deadline = setTimeout(() => void thread.terminate(), patience);
  thread.postMessage(question);
  await new Promise<void>((resolve) => {
    const hear = (advice: Advice): void => {
      emit(advice);
      if (advice.type !== 'types') return;
      thread.off('message', hear).off('exit', giveUp);
      resolve();
    };
    const giveUp = (): void =>
      hear({
        type: 'types',
        errors: [{ message: 'This save was too much for the checks of types and constraints.' }],
      });
    thread.on('message', hear).on('exit', giveUp);
  });
  clearTimeout(deadline);
}
