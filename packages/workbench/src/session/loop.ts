import { phase, second, type Call, type Cause, type Color } from '@kata/round';
import { BadInput, explain } from '@kata/store';
import { Cancelled, type TestRun } from '@kata/toolchain';
import type { FolderWatch } from '../files/folder-watch.ts';
import type { Snapshot } from '../files/snapshot.ts';
import { bringBack } from '../rounds/bring-back.ts';
import type { OpenRound } from '../rounds/open-round.ts';
import { toLastGreen, toTakeBack } from '../rounds/reverts.ts';
import { conclude, rewrite, whileOpen } from '../rounds/rewrite.ts';
import { adviseByReading, adviseByRunning, type AdviceOptions, type HeldAdvice } from './advise.ts';
import type { Keys } from './keys.ts';
import type { Outbox } from './outbox.ts';
import type { Key } from './prompt.ts';
import { beginRun, runTests, type TestResult } from './run-tests.ts';
import { Saves } from './saves.ts';
import { revealIfDue } from './twist.ts';

/** All that can happen to a round. */
export type Input =
  | { readonly type: 'save'; readonly cause: Cause; readonly acceptsSnapshots?: boolean }
  | { readonly type: 'result'; readonly save: Save; readonly result: TestResult }
  | { readonly type: 'tick' }
  | { readonly type: 'key'; readonly key: Key };

/** A save on its way to a verdict, and then to its advice. */
interface Save {
  readonly snapshot: Snapshot;
  readonly cause: Cause;
  readonly savedAt?: number;
  readonly run: TestRun;
  readonly earlyAdvice?: HeldAdvice;
  color?: Color;
  advised?: Promise<unknown>;
}

interface Options extends AdviceOptions {
  /** Puts an input in line. `take` is given one at a time. */
  readonly send: (input: Input) => Promise<void>;
  readonly outbox: Outbox;
  readonly keys: Keys;
  readonly folders?: FolderWatch;
  /** A single `test` tells of no handover beyond whose turn it is. */
  readonly isWatching: boolean;
}

const ticksPerSecond = 2;
/** Each tick wakes a laptop's processor. A save or a key waits for none. */
export const tickInterval = second / ticksPerSecond;

/** One round, from its inputs to its messages. */
export class Loop {
  readonly saves: Saves;
  /** Settles when the latest save has had all its advice. It has no color if it was cancelled. */
  finished?: Promise<Color | undefined>;
  #latest?: Save;
  #ticks = 0;
  #openLaws: number;
  #timeUpAt?: number;

  constructor(
    readonly open: OpenRound,
    private readonly options: Options,
  ) {
    const { send, folders, outbox } = options;
    this.saves = new Saves(open, () => void send({ type: 'save', cause: 'save' }), folders);
    this.#openLaws = open.state.openLaws;
    open.onUnstored = outbox.complain;
  }

  /** Whether the latest save has its verdict, and nothing is about to run. */
  get isAtRest(): boolean {
    return this.#latest?.color !== undefined && !this.saves.isWaiting;
  }

  /** save → snapshot → copy → toolchain → verdict → history → referees → messages */
  async take(input: Input): Promise<void> {
    const { open, saves } = this;
    const { send, outbox, keys, filter, isOnRecord, isWatching } = this.options;
    const { emit, complain } = outbox;

    switch (input.type) {
      case 'save': {
        const { cause, acceptsSnapshots } = input;
        if (open.isHalfRewritten) await whileOpen(open, () => undefined).catch(complain);
        const snapshot = saves.read(cause);
        if (!snapshot) return;

        this.#latest?.run.end();
        emit({ type: 'running', cause });
        const run = beginRun(open, snapshot, { filter, acceptsSnapshots });
        const result = runTests(open, run, snapshot, filter !== undefined);
        const savedAt = cause === 'save' ? saves.savedAt : undefined;
        const save: Save = {
          snapshot,
          cause,
          savedAt,
          run,
          earlyAdvice: this.#adviseEarly(snapshot),
        };
        this.#latest = save;
        this.finished = result
          .then((result) => send({ type: 'result', save, result }))
          .then(() => save.advised)
          .catch((error: unknown) => error instanceof Cancelled || complain(error))
          .then(() => save.color);
        return;
      }

      case 'result': {
        const { save, result } = input;
        if (save !== this.#latest || !open.isStillOpen()) return;

        save.color = result.message.verdict.color;
        const calls = isOnRecord && !save.snapshot.problem ? this.#record(save, result) : [];
        emit(result.message);
        for (const { type } of isWatching ? calls : [])
          emit({ type: type === 'cancel-handover' ? 'turn' : 'handover' });
        if (!isWatching) this.#tellIfTimeIsUp();
        if (isOnRecord) open.storeHistory();

        await bringBack(open, save.snapshot, result.written).then(saves.expect, complain);
        save.advised = this.#advise(save);
        return;
      }

      case 'tick':
        // Some file systems, such as a folder shared with a container, tell of no change.
        if (++this.#ticks % ticksPerSecond === 0 && !saves.isWaiting)
          await this.take({ type: 'save', cause: 'save' });
        open.watch();
        open.readEvents();
        await this.judgeNewLaw();
        for (const call of open.state.calls) await this.#answer(call);
        this.#tellIfTimeIsUp();
        outbox.release();
        return;

      case 'key':
        await keys.press(input.key, this);
    }
  }

  /** Judges the workbench, changed or not. */
  judge(acceptsSnapshots = false): Promise<void> {
    return this.take({ type: 'save', cause: 'start', acceptsSnapshots });
  }

  /** Another terminal can open a law too. */
  async judgeNewLaw(): Promise<void> {
    if (this.#openLaws === this.open.state.openLaws) return;
    this.#openLaws = this.open.state.openLaws;
    await this.judge();
  }

  async takeBack(): Promise<void> {
    const { open } = this;
    const files = await whileOpen(open, () =>
      rewrite(open, 'take-back', open.takeSnapshot(), toTakeBack(open)),
    );
    if (files) await this.#tellOf('take-back', files);
  }

  close(): void {
    this.saves.close();
    this.#latest?.run.end();
    this.#latest = undefined;
  }

  /** Returns what the referees call for. */
  #record({ snapshot, cause, savedAt }: Save, { message, failing }: TestResult): readonly Call[] {
    const { open } = this;
    if (cause === 'start') open.migrateFingerprint(snapshot);
    const { color, passing } = message.verdict;
    const files = {
      fingerprint: open.fingerprint(snapshot),
      snapshot: open.history.add(snapshot.contents),
    };
    return open.record({
      type: 'verdict',
      color,
      cause,
      savedAt,
      ...files,
      passing: [...passing],
      failing,
    }).calls;
  }

  /** Advice takes a core from the tests, so it begins beside them only if someone waits for it. */
  #adviseEarly(snapshot: Snapshot): HeldAdvice | undefined {
    const isAwaited = !this.options.isWatching || this.open.round.rules.constraints.length > 0;
    return isAwaited ? adviseByReading(this.open, snapshot) : undefined;
  }

  async #advise(save: Save): Promise<void> {
    const { open, options } = this;
    const emit: Outbox['emit'] = (message) => {
      if (save === this.#latest) options.outbox.emit(message);
    };
    const byReading = (save.earlyAdvice ?? adviseByReading(open, save.snapshot))(emit);
    const byRunning = adviseByRunning(open, save, options).finally(save.run.end);
    await Promise.all([byReading, byRunning.then((messages) => messages.forEach(emit))]);
  }

  async #answer(call: Call): Promise<void> {
    const { open, saves } = this;
    const { outbox, isOnRecord } = this.options;
    if (call.type === 'rotate') {
      open.record({ type: 'rotate' });
      outbox.emit({ type: 'rotate' });
    } else if (call.type === 'reveal') {
      if (await revealIfDue(open, outbox.emit)) await this.judge();
    } else if (call.type === 'revert' && isOnRecord && this.isAtRest) {
      const files = await whileOpen(open, () => {
        const now = saves.readIfJudged();
        return now && rewrite(open, 'revert', now, toLastGreen(open, now, call.scope));
      }).catch((error: unknown) => {
        // Left off the record, it would be called for again on every tick.
        if (!open.isHalfRewritten) conclude(open, 'revert');
        throw new BadInput(`Nothing was reverted. ${explain(error) ?? String(error)}`);
      });
      if (files?.length) await this.#tellOf('revert', files);
    }
  }

  async #tellOf(type: 'revert' | 'take-back', files: string[]): Promise<void> {
    this.options.outbox.emit({ type, files });
    await this.take({ type: 'save', cause: 'revert' });
  }

  #tellIfTimeIsUp(): void {
    const { clock } = this.open.state;
    if (phase(clock) !== 'time-up' || this.#timeUpAt === clock.deadline) return;
    this.#timeUpAt = clock.deadline;
    this.options.outbox.emit({ type: 'time-up' });
  }
}
