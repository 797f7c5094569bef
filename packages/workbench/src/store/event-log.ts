import { appendFileSync, closeSync, openSync, readSync, statSync, truncateSync } from 'node:fs';
import { eventSchema, type RoundEvent } from '@kata/round';
import { serialize, whenFree, type Store, type StoredFormat } from '@kata/store';
import { inRound } from './rounds.ts';

const format: StoredFormat<RoundEvent> = {
  version: 1,
  schema: eventSchema,
  wayOut: 'delete that file, which restarts the clock and the turns and keeps your code',
};

/** A round's events, one to a line. Any command may append while the watcher reads along. */
export class EventLog {
  readonly #path: string;
  #events: RoundEvent[] = [];
  #bytesRead = 0;

  constructor(
    private readonly store: Store,
    round: string,
  ) {
    this.#path = inRound(store, round, 'events.jsonl');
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

  append(event: RoundEvent): void {
    const size = this.#size();
    this.read();
    // A torn last event would otherwise spoil this one.
    if (size > this.#bytesRead) truncateSync(this.#path, this.#bytesRead);
    whenFree(() => appendFileSync(this.#path, serialize(format, event)));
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
