import { appendFileSync, closeSync, openSync, readFileSync, truncateSync } from 'node:fs';
import { applyEvent, eventSchema, type RoundEvent, type RoundState } from '@kata/round';
import { look, removeFile, serialize, whenFree, type Store, type StoredFormat } from '@kata/store';
import { inRound } from './rounds.ts';

const format: StoredFormat<RoundEvent> = {
  version: 1,
  schema: eventSchema,
  wayOut: 'delete that file, which restarts the clock and the turns and keeps your code',
};

const isGreen = (event: RoundEvent): boolean => event.type === 'verdict' && event.color === 'green';

/** A round's events, one to a line. Any command may append while the watcher reads along. */
export class EventLog {
  /** What the disk has refused so far. It counts all the same. */
  readonly unstored: RoundEvent[] = [];
  readonly #path: string;
  /** An empty file, which even a full disk takes. It says that a green is missing from the events. */
  readonly #mark: string;
  #read: { bytes: number; events: readonly RoundEvent[]; state: RoundState };

  constructor(
    private readonly store: Store,
    round: string,
    readonly start: RoundState,
  ) {
    this.#path = inRound(store, round, 'events.jsonl');
    this.#mark = inRound(store, round, 'green-not-stored');
    this.#read = { bytes: 0, events: [], state: start };
  }

  get events(): readonly RoundEvent[] {
    return [...this.#read.events, ...this.unstored];
  }

  get state(): RoundState {
    return this.unstored.reduce(applyEvent, this.#read.state);
  }

  /** Whether the pair has seen a later green than any of these events, under a watcher that is gone. */
  get lacksGreen(): boolean {
    return !this.unstored.some(isGreen) && look(this.#mark) !== undefined;
  }

  /** Catches up with every whole event. Tells whether a torn one follows. */
  read(): boolean {
    const size = look(this.#path)?.size ?? 0;
    if (size < this.#read.bytes) this.#read = { bytes: 0, events: [], state: this.start };
    const { bytes, events, state } = this.#read;
    if (size === bytes) return false;

    const all = whenFree(() => readFileSync(this.#path));
    const end = all.lastIndexOf('\n') + 1;
    const lines = all
      .toString('utf8', bytes, end)
      .split('\n')
      .filter((line) => line.trim());
    const more = lines.map((line) => this.store.parse(line, this.#path, format));
    this.#read = {
      bytes: end,
      events: [...events, ...more],
      state: more.reduce(applyEvent, state),
    };
    return end < all.length;
  }

  /** If this throws, the event is stored with the next one. */
  append(event: RoundEvent): void {
    this.unstored.push(event);
    try {
      for (const each of [...this.unstored]) {
        if (this.read()) truncateSync(this.#path, this.#read.bytes);
        whenFree(() => appendFileSync(this.#path, serialize(format, each)));
        this.unstored.shift();
        if (isGreen(each) && look(this.#mark)) removeFile(this.#mark);
      }
    } catch (error) {
      if (this.unstored.includes(event) && isGreen(event)) closeSync(openSync(this.#mark, 'w'));
      throw error;
    }
    this.read();
  }
}
