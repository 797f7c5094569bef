import { bundle } from '@kata/bundle';
import type { Advice } from '@kata/toolchain';
import pLimit from 'p-limit';
import { Supervised } from '../supervision/supervised.ts';
import { v8Flags } from '../supervision/v8-flags.ts';
import type { Question } from './question.ts';

const patience = 60_000;

/**
 * Checks constraints and types in a process of its own, so that they never delay a verdict.
 * A thread would not do: a type that fills its heap can abort the whole process.
 */
export class Advisor {
  #process?: Supervised;
  readonly #inTurn = pLimit(1);
  #entry?: Promise<string>;
  #latest?: Question;

  constructor(private readonly keepsWarm: boolean) {}

  /** Gives the advice on a save as it comes. It skips one that is outdated before its turn, unless that `isNeeded`. */
  async ask(
    question: Question,
    onAdvice: (advice: Advice) => void,
    isNeeded?: () => boolean,
  ): Promise<void> {
    this.#latest = question;
    await this.#inTurn(async () => {
      const entry = await (this.#entry ??= bundle(new URL('main.ts', import.meta.url)));
      const isClosed = this.#latest === undefined;
      if (this.#latest === question || (!isClosed && isNeeded?.()))
        await this.#consult(entry, question, onAdvice);
    });
  }

  close(): void {
    this.#latest = undefined;
    this.#process?.kill();
  }

  async #consult(entry: string, question: Question, emit: (advice: Advice) => void): Promise<void> {
    if (!this.#process?.alive) {
      const nodeFlags = this.keepsWarm ? v8Flags.forManySaves : v8Flags.forOneSave;
      this.#process = new Supervised(entry, { megabytes: 1024, nodeFlags });
    }
    const advisor = this.#process;
    advisor.allow(patience);
    advisor.send({ question, keepsWarm: this.keepsWarm });
    await new Promise<void>((resolve) => {
      const hear = (advice: Advice): void => {
        emit(advice);
        if (advice.type !== 'types') return;
        advisor.child.off('message', hear).off('close', giveUp);
        resolve();
      };
      const giveUp = (): void =>
        hear({
          type: 'types',
          errors: [{ message: 'This save was too much for the checks of types and constraints.' }],
        });
      advisor.child.on('message', hear).on('close', giveUp);
    });
    advisor.allow(Infinity);
  }
}
