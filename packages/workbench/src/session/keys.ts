import { RoundError, type Traits } from '@kata/round';
import { explain } from '@kata/store';
import type { Status } from '../messages.ts';
import { bindings, type Binding } from './bindings.ts';
import type { Loop } from './loop.ts';
import type { Outbox } from './outbox.ts';
import { afterKey, type Key, type Prompt, type Question } from './prompt.ts';

const bindingsFor = (traits?: Traits): Binding[] =>
  traits ? bindings.filter(({ needs }) => !needs || traits[needs]) : [];

/** Takes each key to its binding, or to the prompt while one is open. */
export class Keys {
  #prompt?: Prompt;

  constructor(private readonly outbox: Outbox) {}

  status(traits?: Traits): Pick<Status, 'keys' | 'prompt'> {
    const keys = bindingsFor(traits).flatMap(({ key, label }) => (label ? { key, label } : []));
    const prompt = this.#prompt && { text: this.#prompt.text, typed: this.#prompt.typed };
    return { keys: [...keys, { key: 'q', label: 'quit' }], prompt };
  }

  /** A question is about one round, and must not be answered in the next. */
  dropPrompt(): void {
    this.#prompt = undefined;
  }

  readonly press = async (key: Key, loop?: Loop): Promise<void> => {
    try {
      await (this.#prompt ? this.#type(key, this.#prompt) : this.#run(key, loop));
    } catch (error) {
      const message = explain(error, [RoundError]);
      if (!message) throw error;
      this.outbox.mention(message);
    }
  };

  #run({ name, ctrl, meta }: Key, loop?: Loop): unknown {
    const { outbox } = this;
    if (ctrl === true || meta === true) return undefined;
    if (name === 'q') outbox.emit({ type: 'quit' });
    if (name === 'return') {
      outbox.emit({ type: 'show-verdict' });
      if (loop?.isAtRest) return loop.judge();
    }
    if (!loop) return undefined;
    const binding = bindingsFor(loop.open.traits).find(({ key }) => key === name);
    if (binding) loop.open.log.read();
    const ask = (question: Question): void => void (this.#prompt = { ...question, typed: '' });
    return binding?.press({ open: loop.open, loop, outbox, ask });
  }

  #type(key: Key, before: Prompt): unknown {
    const { prompt, answer } = afterKey(before, key);
    this.#prompt = prompt;
    return answer !== undefined && before.onAnswer(answer);
  }
}
