import { RoundError } from '@kata/round';
import { explain } from '@kata/store';
import type { Emit, Message } from '../messages.ts';

/** What comes of a save stays unseen until the pair has called its color, in a round where they do. */
const secrets: readonly Message['type'][] = [
  'verdict',
  'handover',
  'turn',
  'constraints',
  'types',
  'laws',
  'hunt',
  'coverage',
];

/** Decides when a message goes out: at once, after a prediction, or not a second time. */
export class Outbox {
  #held: Message[] = [];
  #lastComplaint?: string;
  readonly #said = new Set<string>();

  constructor(
    /** Goes past whatever is held. */
    readonly send: Emit,
    private readonly isHolding: () => boolean,
  ) {}

  get holdsVerdict(): boolean {
    return this.#held.length > 0;
  }

  /** Never throws, since messages come from other processes' listeners too. */
  readonly emit: Emit = (message) => {
    try {
      if (message.type === 'running') this.#lastComplaint = undefined;
      if (['running', 'reset', 'closed'].includes(message.type)) this.#held = [];
      if (!secrets.includes(message.type) || !this.isHolding()) this.send(message);
      else if (this.#held.push(message) === 1) this.send({ type: 'held' });
    } catch (error) {
      this.complain(error);
    }
  };

  /** Sends what was held, if it is held no longer. */
  release(): void {
    if (!this.isHolding()) for (const message of this.#held.splice(0)) this.emit(message);
  }

  /** A notice that goes away by itself. */
  mention(message: string): void {
    this.emit({ type: 'notice', message, brief: true });
  }

  /** A notice that is not repeated, nor is any other with its key. */
  readonly once = (message: string, key = message): void => {
    if (!this.#said.has(key)) this.send({ type: 'notice', message });
    this.#said.add(key);
  };

  /** Says a thing once for each save, and what is wrong with the disk just once. Either may come back on every tick. */
  readonly complain = (error: unknown): void => {
    const { syscall, code = '' } = Object(error) as NodeJS.ErrnoException;
    const message =
      explain(error, [RoundError]) ??
      `The kit hit a fault of its own, and carries on: ${String(error)}`;
    if (syscall) this.once(message, code);
    else if (message !== this.#lastComplaint) this.send({ type: 'notice', message });
    this.#lastComplaint = message;
  };
}
