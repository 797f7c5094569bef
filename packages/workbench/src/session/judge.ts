import { isDeepStrictEqual } from 'node:util';
import type { Cause, Color } from '@kata/round';
import type { Snapshot } from '../files/snapshot.ts';
import type { Emit } from '../messages.ts';
import type { OpenRound } from '../rounds/open-round.ts';
import { Cancelled, type TestOptions, type TestRun } from '../toolchain.ts';
import type { Verdict } from '../verdict.ts';
import { adviseByReading, adviseByRunning, type AdviceOptions, type HeldAdvice } from './advise.ts';
import { Reverts } from './reverts.ts';
import { beginRun, runTests, type TestResult } from './run-tests.ts';
import { TestWrites } from './test-writes.ts';

export interface Save {
  readonly snapshot: Snapshot;
  readonly cause: Cause;
  readonly savedAt?: number;
  readonly acceptsSnapshots?: boolean;
  /** It repeats a run that has its verdict, which is given again only if it turns out otherwise. */
  readonly isRecheck?: boolean;
}

export interface Outcome {
  /** Missing when no verdict was given. */
  readonly color?: Color;
  /** The workbench as the run left it. */
  readonly left: Snapshot;
  /** Files changed during the run, so another is due after this pause. */
  readonly repeat?: { readonly pause: number; readonly isRecheck: boolean };
  /** Constraints and types, which may still be on their way. */
  readonly advice?: Promise<void>;
}

interface Options extends AdviceOptions, Pick<TestOptions, 'filter'> {
  readonly emit: Emit;
  readonly onError: (error: unknown) => void;
  /** A single `test` repeats no run, and tells of no handover beyond whose turn it is. */
  readonly isWatching: boolean;
}

/** Takes a snapshot to its verdict, the referees, the checkpoint and the advice, in that order. */
export class Judge {
  readonly reverts: Reverts;
  readonly testWrites: TestWrites;
  #run?: TestRun;
  #shown?: Verdict;

  constructor(
    private readonly open: OpenRound,
    private readonly options: Options,
  ) {
    this.reverts = new Reverts(open);
    this.testWrites = new TestWrites(open.toolchain.isSource, options.emit);
  }

  /** Whether the pair's code is running. */
  get isRunning(): boolean {
    return this.#run !== undefined;
  }

  /** Whether the latest save has had its verdict. */
  get hasVerdict(): boolean {
    return this.#shown !== undefined;
  }

  /** Throws `Cancelled` when a later save, a reset or `cancel` comes in between. */
  async judge(save: Save): Promise<Outcome> {
    const options = { filter: this.options.filter, acceptsSnapshots: save.acceptsSnapshots };
    const run = (this.#run = beginRun(this.open, save.snapshot, options));
    if (!save.isRecheck) this.#announce(save);
    try {
      return await this.#follow(run, save);
    } finally {
      // At once: what a test's leftover timer wrote after this would pass for a save.
      run.end();
      if (this.#run === run) this.#run = undefined;
    }
  }

  cancel(): void {
    this.#run?.end();
    [this.#run, this.#shown] = [undefined, undefined];
  }

  async #follow(run: TestRun, save: Save): Promise<Outcome> {
    const { snapshot, isRecheck } = save;
    const read = (): HeldAdvice => adviseByReading(this.open, snapshot, this.options.onError);
    const early = !isRecheck && this.#advisesEarly ? read() : undefined;
    const result = await runTests(this.open, run, snapshot, this.options.filter !== undefined);
    const { verdict } = result.message;
    const left = this.#filesAfter(run);

    // Files that changed meanwhile are the tests' doing or the pair's. Another run tells which.
    const isOutdated = left.changedSince(snapshot).some((file) => this.testWrites.cancelsRun(file));
    const repeat = isOutdated || isRecheck ? this.#repeat(snapshot, left, !isOutdated) : undefined;
    if (repeat) return { left, repeat };
    if (isRecheck && !(this.testWrites.mayHideASave && differs(verdict, this.#shown))) {
      // The verdict that is shown holds for the files as they are now.
      this.#store(() => this.open.startFrom(left));
      this.#keepIfGreen(left, false);
      return { left };
    }

    if (isRecheck) this.#announce(save);
    this.#publish(result, { ...save, snapshot: this.testWrites.addOutput(snapshot, left) });
    return this.#advise(run, snapshot, left, verdict, early ?? read());
  }

  /** Advice takes a core from the tests, so it begins beside them only if someone waits for it. */
  get #advisesEarly(): boolean {
    return !this.options.isWatching || this.open.round.rules.constraints.length > 0;
  }

  #announce({ snapshot, cause }: Save): void {
    this.#shown = undefined;
    this.options.emit({ type: 'running', cause });
    if (cause === 'start') this.#store(() => this.open.migrateFingerprint(snapshot));
  }

  #publish({ message, failing }: TestResult, { snapshot, cause, savedAt }: Save): void {
    const { open, options } = this;
    const { color, passing } = (this.#shown = message.verdict);
    const isPairsSave = cause === 'save' || (cause === 'start' && !open.knows(snapshot));
    const fingerprint = open.fingerprint(snapshot);
    const event = { color, cause, savedAt, fingerprint, passing: [...passing], failing };
    const calls = this.#store(() => open.record({ type: 'verdict', ...event }).calls) ?? [];

    options.emit(message);
    for (const { type } of options.isWatching ? calls : [])
      options.emit({ type: type === 'cancel-handover' ? 'turn' : 'handover' });
    this.#keepIfGreen(snapshot, isPairsSave);
  }

  async #advise(
    run: TestRun,
    snapshot: Snapshot,
    tested: Snapshot,
    verdict: Verdict,
    release: HeldAdvice,
  ): Promise<Outcome> {
    const { open, options } = this;
    const { color } = verdict;
    const emit: Emit = (message) => {
      if (this.#shown === verdict) options.emit(message);
    };
    const advice = release(emit);
    const running = !options.filter && adviseByRunning(open, run, { snapshot, color }, options);
    let left = tested;
    if (running) {
      for (const message of await running) emit(message);
      // A source file that the pair saved meanwhile is left for the next look to find.
      const now = this.#filesAfter(run);
      left = left.with(
        now.changedSince(left).filter((file) => !this.testWrites.cancelsRun(file)),
        now,
      );
    }
    return { color, left, advice, repeat: this.#repeat(snapshot, left, true) };
  }

  #filesAfter(run: TestRun): Snapshot {
    if (this.#run !== run) throw new Cancelled();
    const files = this.open.takeSnapshot();
    if (!this.open.isStillOpen()) throw new Cancelled();
    return files;
  }

  #repeat(before: Snapshot, after: Snapshot, isRecheck: boolean): Outcome['repeat'] {
    const pause = this.options.isWatching
      ? this.testWrites.pauseAfter(after.changedSince(before))
      : undefined;
    return pause === undefined ? undefined : { pause, isRecheck };
  }

  #keepIfGreen(snapshot: Snapshot, isPairsSave: boolean): void {
    if (this.#shown?.color === 'green' && this.open.traits.reverts)
      this.#store(() => this.reverts.keepGreen(snapshot, isPairsSave));
  }

  /** On a full disk, the pair still gets their verdict. */
  #store<Value>(write: () => Value): Value | undefined {
    try {
      return this.options.isOnRecord ? write() : undefined;
    } catch (error) {
      this.options.onError(error);
      return undefined;
    }
  }
}

/** What the tests printed may differ from run to run, and does not count. */
const differs = (one: Verdict, other?: Verdict): boolean =>
  !isDeepStrictEqual({ ...one, output: '' }, { ...other, output: '' });
