import { isDeepStrictEqual } from 'node:util';
import {
  applyEvent,
  initialState,
  recap,
  second,
  traitsOf,
  type Fingerprint,
  type RoundEvent,
  type RoundState,
  type Traits,
} from '@kata/round';
import { fingerprintOf } from '../files/fingerprint.ts';
import type { Snapshot } from '../files/snapshot.ts';
import { takeSnapshot } from '../files/take-snapshot.ts';
import type { RoundStatus } from '../messages.ts';
import { EventLog } from '../store/event-log.ts';
import { History } from '../store/history.ts';
import { firstReleaseKindOf, pastBeforeHistory } from '../store/migrations.ts';
import { applyToPast, type Past } from '../store/past.ts';
import type { RoundRecap } from '../store/recaps.ts';
import type { Round } from '../store/rounds.ts';
import { readState } from '../store/state.ts';
import type { FileKind, Toolchain } from '@kata/toolchain';
import type { Workbench } from '../workbench.ts';

type WithoutTime<Event> = Event extends RoundEvent ? Omit<Event, 'at'> : never;

/** A longer gap between a watcher's ticks means that the laptop slept. */
const sleep = 3 * second;

/** A round together with its events. Making one refuses damaged events. */
export class OpenRound {
  readonly traits: Traits;
  readonly history: History;
  /** With this set, what the disk refuses is kept in memory and the round goes on. */
  onUnstored?: (error: unknown) => void;
  readonly #log: EventLog;
  #folded?: { events: readonly RoundEvent[]; count: number; state: RoundState };
  #watchedAt?: number;
  #kata?: { source?: URL };

  constructor(
    readonly workbench: Workbench,
    readonly round: Round,
    readonly toolchain: Toolchain,
  ) {
    this.traits = traitsOf(round.rules);
    this.#log = new EventLog(workbench.store, round.id);
    this.history = new History(workbench.store, round.id);
    this.readEvents();
  }

  /** Where the round stands now, and what is due, by the events read so far. */
  get state(): RoundState {
    return applyEvent(this.#lastState, { type: 'tick', at: this.workbench.clock.now() });
  }

  get status(): RoundStatus {
    const { kata, rules, command } = this.round;
    return { kata, rules, run: command?.run, state: this.state };
  }

  get past(): Past {
    const [{ workbench, round, history }, events] = [this, this.#events];
    const past = events.reduce(
      applyToPast,
      pastBeforeHistory(workbench.store, round.id, history, events),
    );
    return this.#log.lacksGreen ? { ...past, green: undefined } : past;
  }

  /** Whether a kill or a failure may have left files half rewritten. */
  get isHalfRewritten(): boolean {
    const isPart = ({ type }: RoundEvent): boolean =>
      ['rewrite', 'revert', 'take-back', 'tests-wrote'].includes(type);
    return this.#events.findLast(isPart)?.type === 'rewrite';
  }

  /** Whether the round has ever held other files than its first. */
  get hasChanged(): boolean {
    const named = this.#events.flatMap((event) =>
      event.type === 'rewrite'
        ? [event.before, event.after]
        : ('snapshot' in event && event.snapshot) || [],
    );
    return this.#lastState.begun || new Set(named).size > 1;
  }

  get isStored(): boolean {
    return this.#log.unstored.length === 0;
  }

  /** Looked up once, since every save needs it. */
  kataSource(): URL | undefined {
    return (this.#kata ??= { source: this.workbench.catalog.katas.source(this.round.kata) }).source;
  }

  takeSnapshot(onFolder?: (path: string) => void): Snapshot {
    return takeSnapshot({ folder: this.workbench.folder, toolchain: this.toolchain }, onFolder);
  }

  starterFiles(kind: FileKind): string[] {
    const files = new Map(Object.entries(this.round.starter));
    return [...files.keys()].filter((file) => this.toolchain.kindOf(file, files) === kind);
  }

  /** False once another command has begun to reset or close it. */
  isStillOpen(): boolean {
    const { open, move } = readState(this.workbench.store);
    return open === this.round.id && !move;
  }

  /** Catches up with what has been stored, by other commands too. */
  readEvents(): void {
    const events = this.#log.read();
    const { count, state } =
      this.#folded?.events === events ? this.#folded : { count: 0, state: this.#start };
    this.#folded = {
      events,
      count: events.length,
      state: events.slice(count).reduce(applyEvent, state),
    };
  }

  /** Stores an event, and returns where it leaves the round and what it calls for. */
  record(bare: WithoutTime<RoundEvent>): RoundState {
    if (this.#watchedAt !== undefined) this.watch();
    const event = { ...bare, at: this.workbench.clock.now() };
    this.#store(() => this.readEvents());
    const state = applyEvent(this.#lastState, event);
    this.#store(() => this.#log.append(event));
    this.#store(() => this.readEvents());
    return state;
  }

  storeHistory(): void {
    this.#store(() => this.history.flush());
  }

  /** Says that someone is watching. At first and after a gap, the referees hear that nobody was. */
  watch(): void {
    const [last = Infinity, now] = [this.#watchedAt, this.workbench.clock.now()];
    this.#watchedAt = now;
    if (Math.abs(now - last) > sleep) this.record({ type: 'wake' });
  }

  /** Where the laws are the tests, a newly opened law is a change to the tests. */
  fingerprint(snapshot: Snapshot, kindOf?: typeof firstReleaseKindOf): Fingerprint {
    const fingerprint = fingerprintOf(snapshot, kindOf);
    const { openLaws } = this.#lastState;
    return openLaws > 1
      ? { ...fingerprint, tests: `${fingerprint.tests}+${openLaws}` }
      : fingerprint;
  }

  /** Whether these are the files that the referees last heard of. */
  knows(snapshot: Snapshot, kindOf?: typeof firstReleaseKindOf): boolean {
    return isDeepStrictEqual(this.fingerprint(snapshot, kindOf), this.#lastState.fingerprint);
  }

  /** Files that are as the first release left them are no change, whatever kind they are today. */
  migrateFingerprint(snapshot: Snapshot): void {
    if (this.knows(snapshot, firstReleaseKindOf) && !this.knows(snapshot))
      this.record({ type: 'open', fingerprint: this.fingerprint(snapshot) });
  }

  /** Nothing, for a round in which the pair has changed nothing. */
  recap(): RoundRecap | undefined {
    const story = recap(this.#start, this.#events, this.workbench.clock.now());
    if (story.timeline.length === 0) return undefined;
    return {
      ...story,
      round: this.round.id,
      kata: this.round.kata,
      began: this.#events[0]?.at ?? 0,
    };
  }

  #store(write: () => void): void {
    try {
      write();
    } catch (error) {
      if (!this.onUnstored) throw error;
      this.onUnstored(error);
    }
  }

  get #start(): RoundState {
    return initialState(this.round.rules, this.round.length);
  }

  get #events(): readonly RoundEvent[] {
    return [...(this.#folded?.events ?? []), ...this.#log.unstored];
  }

  get #lastState(): RoundState {
    return this.#log.unstored.reduce(applyEvent, this.#folded?.state ?? this.#start);
  }
}
