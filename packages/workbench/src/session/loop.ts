import { phase, second, type Call, type Cause, type Color } from '@kata/round';
import { BadInput, explain } from '@kata/store';
import type { TestOptions } from '@kata/toolchain';
import type { FolderWatch } from '../files/folder-watch.ts';
import { bringBack } from '../rounds/bring-back.ts';
import { forTheRecord } from '../rounds/for-the-record.ts';
import type { OpenRound } from '../rounds/open-round.ts';
import { toLastGreen, toTakeBack } from '../rounds/reverts.ts';
import { conclude, rewrite, whileOpen } from '../rounds/rewrite.ts';
import { prepareAdvice, type AdviceOptions } from './advise.ts';
import type { Outbox } from './outbox.ts';
import type { Key } from './prompt.ts';
import { Run, type Result } from './run.ts';
import { Saves } from './saves.ts';
import { revealIfDue } from './twist.ts';

/** All that can happen to a round. */
export type Input =
  | { readonly type: 'save'; readonly cause: Cause; readonly options?: TestOptions }
  | { readonly type: 'result'; readonly run: Run; readonly result: Result }
  | { readonly type: 'tick' }
  | { readonly type: 'key'; readonly key: Key };

interface Options extends AdviceOptions, Pick<TestOptions, 'filter' | 'showsCoverage'> {
  /** Puts an input in line. `take` is given one at a time. */
  readonly send: (input: Input) => Promise<void>;
  readonly outbox: Outbox;
  readonly press: (key: Key, loop: Loop) => Promise<void>;
  readonly folders?: FolderWatch;
}

const ticksPerSecond = 2;
/** Each tick wakes a laptop's processor. A save or a key waits for none. */
export const tickInterval = second / ticksPerSecond;

/** One round, from its inputs to its messages. */
export class Loop {
  readonly saves: Saves;
  /** Settles when the latest save has had all its advice. It has no color if it was cancelled. */
  finished?: Promise<Color | undefined>;
  #latest?: Run;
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
    const { send, outbox, press, filter, showsCoverage, isOnRecord, isWatching } = this.options;
    const { emit, complain } = outbox;

    switch (input.type) {
      case 'save': {
        const { cause, options } = input;
        if (open.isHalfRewritten) await whileOpen(open, () => undefined).catch(complain);
        const snapshot = saves.read(cause);
        if (!snapshot) return;

        this.#latest?.ending.abort();
        emit({ type: 'running', cause });
        const run = new Run(open, snapshot, { showsCoverage, ...options, cause, filter });
        this.#latest = run;
        const [result, advise] = [run.result(), prepareAdvice(run, this.options)];
        this.finished = result
          .then((result) => send({ type: 'result', run, result }))
          .then(() => run.color && advise((advice) => run === this.#latest && emit(advice)))
          .catch((error: unknown) => error === run.ending.signal.reason || complain(error))
          .then(() => run.color);
        return;
      }

      case 'result': {
        const { run, result } = input;
        if (run !== this.#latest || !open.isStillOpen()) return;

        const { color } = result.message.verdict;
        const { cause = 'start' } = run.options;
        const savedAt = cause === 'save' ? saves.savedAt : undefined;
        const verdict = { ...forTheRecord(result.message.verdict, result.failing), cause, savedAt };
        const calls =
          isOnRecord && !run.snapshot.problem ? open.recordVerdict(run.snapshot, verdict) : [];

        run.color = color;
        emit(result.message);
        for (const { type } of isWatching ? calls : [])
          emit({ type: type === 'cancel-handover' ? 'turn' : 'handover' });
        if (!isWatching) this.#tellIfTimeIsUp();
        open.storeHistory();
        saves.expect(await bringBack(open, run.snapshot, result.written, outbox.once));
        return;
      }

      case 'tick':
        // Some file systems, such as a folder shared with a container, tell of no change.
        if (++this.#ticks % ticksPerSecond === 0 && !saves.isWaiting)
          await this.take({ type: 'save', cause: 'save' });
        open.watch();
        open.log.read();
        await this.judgeNewLaw();
        for (const call of open.state.calls) await this.#answer(call);
        this.#tellIfTimeIsUp();
        outbox.release();
        return;

      case 'key':
        await press(input.key, this);
    }
  }

  /** Judges the workbench, changed or not. */
  judge(options?: TestOptions): Promise<void> {
    return this.take({ type: 'save', cause: 'start', options });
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
    this.#latest?.ending.abort();
    this.#latest = undefined;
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
        const message = `Nothing was reverted. ${explain(error) ?? String(error)}`;
        if (error instanceof BadInput) throw new BadInput(message);
        outbox.once(message, 'no revert');
      });
      if (files?.length) await this.#tellOf('revert', files);
      else if (files && call.rings) outbox.emit({ type: 'ring' });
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
