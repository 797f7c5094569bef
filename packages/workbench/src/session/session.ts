import { phase, type Color } from '@kata/round';
import { BadInput } from '@kata/store';
import { FolderWatch } from '../files/folder-watch.ts';
import type { Message, Status } from '../messages.ts';
import { findRound } from '../rounds/find-round.ts';
import type { OpenRound } from '../rounds/open-round.ts';
import { readRecap } from '../store/recaps.ts';
import { readState } from '../store/state.ts';
import { Cancelled, type TestOptions } from '../toolchain.ts';
import type { Workbench } from '../workbench.ts';
import { Judge } from './judge.ts';
import { Keys } from './keys.ts';
import { Outbox } from './outbox.ts';
import type { Key } from './prompt.ts';
import { revealIfDue } from './twist.ts';
import { tickInterval, WatchedRound } from './watched-round.ts';

/** Where the messages go: a screen, a log, or a program that reads JSON. */
export interface Display {
  readonly show: (message: Message, status: Status) => void;
  /** Whether it wants the laws after the first that fails. */
  readonly everyLaw?: boolean;
}

/** Turns saves, ticks and keys into messages, for the watcher and for a single `test` alike. */
export class Session {
  /** With no keys to call a verdict, none is held. */
  hasKeys = false;
  readonly #workbench: Workbench;
  readonly #outbox: Outbox;
  readonly #keys: Keys;
  #open?: OpenRound;
  #watched?: WatchedRound;
  #folders?: FolderWatch;
  /** The round that an undo would bring back. */
  #undo?: string;
  #work: Promise<unknown> = Promise.resolve();

  constructor(
    open: OpenRound,
    private readonly display: Display,
    private options: TestOptions = {},
  ) {
    [this.#open, this.#workbench] = [open, open.workbench];
    this.#outbox = new Outbox(
      (message) => display.show(message, this.status),
      () => this.hasKeys && this.#open?.state.prediction?.held === true,
    );
    this.#keys = new Keys(this.#outbox);
  }

  get status(): Status {
    const open = this.#open;
    return {
      now: this.#workbench.clock.now(),
      round: open?.status,
      ...this.#keys.status(open?.traits),
    };
  }

  /** One verdict and its advice. Turns move on, but nothing is reverted. */
  async test(): Promise<Color | undefined> {
    const [open, { emit }] = [this.#open, this.#outbox];
    if (!open) return undefined;
    const { filter, acceptsSnapshots } = this.options;
    // A running watcher has put this save on record already.
    const isOnRecord = !filter && !this.#workbench.store.locks.holderOf('watcher');
    if (isOnRecord) await revealIfDue(open, emit);

    const judge = new Judge(open, {
      emit(message) {
        emit(message);
        if (message.type === 'verdict' && phase(open.state.clock) === 'time-up')
          emit({ type: 'time-up' });
      },
      onError(error) {
        throw error;
      },
      everyLaw: this.display.everyLaw ?? false,
      filter,
      isOnRecord,
      isWatching: false,
    });
    try {
      const { color, advice } = await judge.judge({
        snapshot: open.takeSnapshot(),
        cause: 'start',
        acceptsSnapshots,
      });
      await advice;
      return color;
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
      throw new BadInput('Another command ended the round during the test. Try again.');
    }
  }

  /** Takes saves from the disk and ticks from the clock, for as long as the process lives. */
  watch(): void {
    this.#folders = new FolderWatch(() => this.save());
    const tick = async (): Promise<void> => {
      await this.tick();
      this.#workbench.clock.setTimer(tickInterval, () => void tick());
    };
    void tick();
  }

  /** Something in the workbench may have changed. */
  save(): void {
    this.#watched?.saves.notice();
  }

  /** Follows whichever round is open, and does what is due in it. */
  tick(): Promise<void> {
    return this.#act(async () => {
      if (!this.#open?.isStillOpen()) await this.#changeRound();
      else if (!this.#watched) this.#follow(this.#open);
      await this.#watched?.tick();
    });
  }

  press(key: Key): Promise<void> {
    return this.#act(() => this.#keys.press(key, this.#watched));
  }

  /** Does one thing at a time, and turns an error into a notice: the watcher does not die. */
  #act(work: () => unknown): Promise<void> {
    const { emit, complain } = this.#outbox;
    const done = this.#work
      .then(work)
      .catch(complain)
      .then(() => emit({ type: 'status' }));
    this.#work = done;
    return done;
  }

  async #changeRound(): Promise<void> {
    const [left, open] = [this.#open, await findRound(this.#workbench)];
    if (open?.round.id === left?.round.id) return;
    this.#watched?.saves.close();
    this.#keys.dropPrompt();
    if (open && open.toolchain !== left?.toolchain) void left?.toolchain.close();
    [this.#open, this.#watched] = [open, undefined];
    if (!open) {
      this.#outbox.emit({ type: 'closed' });
      return;
    }
    const recap = left && readRecap(this.#workbench.store, left.round.id);
    this.#outbox.emit({ type: 'reset', recap, isUndo: open.round.id === this.#undo });
    this.#follow(open);
  }

  #follow(open: OpenRound): void {
    const { filter, acceptsSnapshots } = this.options;
    const options = { filter, everyLaw: this.display.everyLaw ?? false, folders: this.#folders };
    this.#watched = new WatchedRound(open, this.#outbox, options);
    this.#undo = readState(this.#workbench.store).undo;
    this.#watched.saves.judgeNow('start', acceptsSnapshots);
    // Only the changes that the pair has seen are accepted.
    this.options = { filter };
  }
}
