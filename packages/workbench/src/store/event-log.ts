import {
  appendFileSync,
  closeSync,
  existsSync,
  openSync,
  readSync,
  statSync,
  truncateSync,
} from 'node:fs';
import { eventSchema, type RoundEvent } from '@kata/round';
import { removeFile, serialize, whenFree, type Store, type StoredFormat } from '@kata/store';
import { inRound } from './rounds.ts';

const format: StoredFormat<RoundEvent> = {
  version: 1,
  schema: eventSchema,
  wayOut: 'delete that file, which restarts the clock and the turns and keeps your code',
};

const isGreen = (event: RoundEvent): boolean => event.type === 'verdict' && event.color === 'green';

/** A round's events, one to a line. Any command may append while the watcher reads along. */
export class EventLog {
  /** What the disk has refused so far. */
  readonly unstored: RoundEvent[] = [];
  readonly #path: string;
  /** An empty file, which even a full disk takes. It says that a green is missing from the events. */
  readonly #mark: string;
  #events: RoundEvent[] = [];
  #bytesRead = 0;

  constructor(
    private readonly store: Store,
    round: string,
  ) {
    this.#path = inRound(store, round, 'events.jsonl');
    this.#mark = inRound(store, round, 'green-not-stored');
  }

  /** Whether the pair has seen a later green than any of these events, under a watcher that is gone. */
  get lacksGreen(): boolean {
    return !this.unstored.some(isGreen) && existsSync(this.#mark);
  }

  /** Every whole event. It is the same list, grown, unless the file was cut or deleted. */
  read(): readonly RoundEvent[] {
    const size = this.#size();
    if (size < this.#bytesRead) [this.#events, this.#bytesRead] = [[], 0];
    if (size === this.#bytesRead) return this.#events;

    const unread = this.#bytes(this.#bytesRead, size);
    const whole = unread.subarray(0, unread.lastIndexOf('\n') + 1);
    const lines = whole
      .toString()
      .split('\n')
      .filter((line) => line.trim());
    for (const event of lines.map((line) => this.store.parse(line, this.#path, format)))
      this.#events.push(event);
    this.#bytesRead += whole.length;
    return this.#events;
  }

  /** If this throws, the event is stored with the next one. */
  append(event: RoundEvent): void {
    this.unstored.push(event);
    try {
      for (const each of [...this.unstored]) this.#store(each);
    } catch (error) {
      if (isGreen(event)) closeSync(openSync(this.#mark, 'w'));
      throw error;
    }
  }

  #store(event: RoundEvent): void {
    const size = this.#size();
    this.read();
    // A torn last event would otherwise spoil this one.
    if (size > this.#bytesRead) truncateSync(this.#path, this.#bytesRead);
    whenFree(() => appendFileSync(this.#path, serialize(format, event)));
    this.unstored.shift();
    if (isGreen(event) && existsSync(this.#mark)) removeFile(this.#mark);
  }

  #size(): number {
    return statSync(this.#path, { throwIfNoEntry: false })?.size ?? 0;
  }

  #bytes(start: number, end: number): Buffer {
    const bytes = Buffer.alloc(end - start);
    const descriptor = whenFree(() => openSync(this.#path, 'r'));
    try {
      return bytes.subarray(0, readSync(descriptor, bytes, { position: start }));
    } finally {
      closeSync(descriptor);
    }
  }
}
