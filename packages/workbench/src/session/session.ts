import type { Color } from '@kata/round';
import { BadInput, removeTree } from '@kata/store';
import { copiesIn, type TestOptions } from '@kata/toolchain';
import pLimit from 'p-limit';
import { FolderWatch } from '../files/folder-watch.ts';
import type { Message, Status } from '../messages.ts';
import { findRound } from '../rounds/find-round.ts';
import type { OpenRound } from '../rounds/open-round.ts';
import { readRecap } from '../store/recaps.ts';
import { readState } from '../store/state.ts';
import type { Workbench } from '../workbench.ts';
import { Keys } from './keys.ts';
import { Loop, tickInterval, type Input } from './loop.ts';
import { Outbox } from './outbox.ts';
import type { Key } from './prompt.ts';
import { revealIfDue } from './twist.ts';

/** Where the messages go: a screen, a log, or a program that reads JSON. */
export interface Display {
  readonly show: (message: Message, status: Status) => void;
  /** Whether it wants the laws after the first that fails. */
  readonly everyLaw?: boolean;
}

/** Feeds the loop of whichever round is open, for the watcher and for a single `test` alike. */
export class Session {
  /** With no keys to call a verdict, none is held. */
  hasKeys = false;
  readonly #workbench: Workbench;
  readonly #outbox: Outbox;
  readonly #keys: Keys;
  readonly #inTurn = pLimit(1);
  #open?: OpenRound;
  #loop?: Loop;
  #folders?: FolderWatch;
  /** The rounds that an undo would bring back. */
  #deleted: readonly string[] = [];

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
    const [open, now] = [this.#open, this.#workbench.clock.now()];
    return { now, round: open?.status, ...this.#keys.status(open?.traits) };
  }

  /** One verdict and its advice. Turns move on, but nothing is reverted. */
  async test(): Promise<Color | undefined> {
    const open = this.#open;
    // A running watcher has put this save on record already.
    const isOnRecord = !this.options.filter && !this.#workbench.store.locks.holderOf('watcher');
    if (open && isOnRecord) await revealIfDue(open, this.#outbox.emit);
    if (open) await this.#follow(open, { isOnRecord, isWatching: false });
    const color = await this.#loop?.finished;
    if (color ?? open?.isStillOpen()) return color;
    throw new BadInput('Another command ended the round during the test. Try again.');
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
    this.#loop?.saves.notice();
  }

  tick(): Promise<void> {
    return this.#send({ type: 'tick' });
  }

  press(key: Key): Promise<void> {
    return this.#send({ type: 'key', key });
  }

  /** Takes one input at a time, and turns an error into a notice: the watcher does not die. */
  readonly #send = async (input: Input): Promise<void> => {
    await this.#inTurn(async () => {
      if (input.type === 'tick') await this.#followOpenRound();
      if (this.#loop) await this.#loop.take(input);
      else if (input.type === 'key') await this.#keys.press(input.key);
    }).catch(this.#outbox.complain);
    if (input.type === 'tick' || input.type === 'key') this.#outbox.emit({ type: 'status' });
  };

  async #followOpenRound(): Promise<void> {
    const [left, { store }] = [this.#open, this.#workbench];
    const open = left?.isStillOpen() ? left : await findRound(this.#workbench);
    if (open?.round.id !== left?.round.id) {
      this.#loop?.close();
      this.#keys.dropPrompt();
      [this.#open, this.#loop] = [open, undefined];
      const recap = left && readRecap(store, left.round.id);
      const isUndo = this.#deleted.includes(open?.round.id ?? '');
      this.#outbox.emit(open ? { type: 'reset', recap, isUndo } : { type: 'closed' });
      if (open?.toolchain !== left?.toolchain) await left?.toolchain.close();
      // A run may have written to its copy after the day was closed.
      if (!open) copiesIn(store).forEach(removeTree);
    }
    if (this.#open && !this.#loop)
      await this.#follow(this.#open, { isOnRecord: !this.options.filter, isWatching: true });
  }

  async #follow(open: OpenRound, way: { isOnRecord: boolean; isWatching: boolean }): Promise<void> {
    const { filter, showsCoverage, ...firstRun } = this.options;
    const [send, outbox, folders] = [this.#send, this.#outbox, this.#folders];
    const parts = { send, outbox, folders, press: this.#keys.press, showsCoverage };
    this.#loop = new Loop(open, { ...way, ...parts, filter, everyLaw: this.display.everyLaw });
    this.#deleted = readState(this.#workbench.store).deleted;
    // Only the changes that the pair has seen are accepted.
    this.options = { filter, showsCoverage };
    await this.#loop.judge(firstRun);
  }
}
