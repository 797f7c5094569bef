import { isDeepStrictEqual } from 'node:util';
import { applyEvent, initialState, second, traitsOf } from '@kata/round';
import type { Call, Fingerprint, RoundEvent, RoundState, Traits, VerdictEvent } from '@kata/round';
import { fingerprintOf } from '../files/fingerprint.ts';
import type { Snapshot } from '../files/snapshot.ts';
import { takeSnapshot } from '../files/take-snapshot.ts';
import type { RoundStatus } from '../messages.ts';
import { EventLog } from '../store/event-log.ts';
import { History } from '../store/history.ts';
import { firstReleaseKindOf, pastBeforeHistory } from '../store/migrations.ts';
import { applyToPast, type Past } from '../store/past.ts';
import type { Round } from '../store/rounds.ts';
import { readState } from '../store/state.ts';
import type { Advice, FileKind, Toolchain } from '@kata/toolchain';
import type { Workbench } from '../workbench.ts';

type WithoutTime<Event> = Event extends RoundEvent ? Omit<Event, 'at'> : never;

/** A longer gap between a watcher's ticks means that the laptop slept. */
const sleep = 3 * second;

/** As many as a projector has room for. */
const violationsKept = 5;

/** A round together with its events. Making one refuses damaged events. */
export class OpenRound {
  readonly traits: Traits;
  readonly history: History;
  /** With this set, what the disk refuses is kept in memory and the round goes on. */
  onUnstored?: (error: unknown) => void;
  readonly log: EventLog;
  #watchedAt?: number;
  #kata?: { source?: URL };

  constructor(
    readonly workbench: Workbench,
    readonly round: Round,
    readonly toolchain: Toolchain,
  ) {
    this.traits = traitsOf(round.rules);
    this.log = new EventLog(workbench.store, round.id, initialState(round.rules, round.length));
    this.history = new History(workbench.store, round.id);
    this.log.read();
  }

  /** Where the round stands now, and what is due, by the events read so far. */
  get state(): RoundState {
    return applyEvent(this.log.state, { type: 'tick', at: this.workbench.clock.now() });
  }

  get status(): RoundStatus {
    const { kata, rules, command } = this.round;
    return { kata, rules, run: command?.run, state: this.state };
  }

  get past(): Past {
    const { workbench, round, history, log } = this;
    const start = pastBeforeHistory(workbench.store, round.id, history, log.events);
    return {
      ...log.events.reduce(applyToPast, start),
      ...(log.lacksGreen && { green: undefined }),
    };
  }

  /** Whether a kill or a failure may have left files half rewritten. */
  get isHalfRewritten(): boolean {
    const isPart = ({ type }: RoundEvent): boolean =>
      ['rewrite', 'revert', 'take-back', 'tests-wrote'].includes(type);
    return this.log.events.findLast(isPart)?.type === 'rewrite';
  }

  /** Whether the round has ever held other files than its first. */
  get hasChanged(): boolean {
    const named = this.log.events.flatMap((event) => {
      if (event.type === 'rewrite') return [event.before, event.after];
      return ('snapshot' in event && event.snapshot) || [];
    });
    return this.log.state.begun || new Set(named).size > 1;
  }

  /** The module with the kata's laws, if it has any. It is looked up once, since every save needs it. */
  get kataSource(): URL | undefined {
    if (this.round.isOwnProblem) return undefined;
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

  /** Stores an event, and returns where it leaves the round and what it calls for. */
  record(bare: WithoutTime<RoundEvent>): RoundState {
    if (this.#watchedAt !== undefined) this.watch();
    const event = { ...bare, at: this.workbench.clock.now() };
    this.#store(() => this.log.read());
    const state = applyEvent(this.log.state, event);
    this.#store(() => this.log.append(event));
    return state;
  }

  storeHistory(): void {
    this.#store(() => this.history.flush());
  }

  /** Tells the referees of a verdict, and returns what they call for. */
  recordVerdict(
    files: Snapshot,
    verdict: Omit<VerdictEvent, 'type' | 'at' | 'fingerprint'>,
  ): readonly Call[] {
    // Files that are as the first release left them are no change, whatever kind they are today.
    if (verdict.cause === 'start' && this.knows(files, firstReleaseKindOf) && !this.knows(files))
      this.record({ type: 'open', fingerprint: this.fingerprint(files) });
    const [fingerprint, snapshot] = [this.fingerprint(files), this.history.add(files.contents)];
    return this.record({ type: 'verdict', ...verdict, fingerprint, snapshot }).calls;
  }

  /** Keeps for the replay which constraints a snapshot breaks. */
  recordAdvice({ contents }: Snapshot, advice: readonly Advice[]): void {
    const found = advice.flatMap((each) => (each.type === 'constraints' ? each.violations : []));
    if (found.length === 0 || !this.isStillOpen()) return;
    const snapshot = this.history.add(contents);
    this.record({ type: 'violations', snapshot, found: found.slice(0, violationsKept) });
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
    const laws = this.log.state.openLaws;
    return laws > 1 ? { ...fingerprint, tests: `${fingerprint.tests}+${laws}` } : fingerprint;
  }

  /** Whether these are the files that the referees last heard of. */
  knows(snapshot: Snapshot, kindOf?: typeof firstReleaseKindOf): boolean {
    return isDeepStrictEqual(this.fingerprint(snapshot, kindOf), this.log.state.fingerprint);
  }

  #store(write: () => void): void {
    try {
      write();
    } catch (error) {
      if (!this.onUnstored) throw error;
      this.onUnstored(error);
    }
  }
}
