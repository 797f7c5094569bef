import { phase, second, type Call } from '@kata/round';
import type { FolderWatch } from '../files/folder-watch.ts';
import type { OpenRound } from '../rounds/open-round.ts';
import type { TestOptions } from '../toolchain.ts';
import { Judge } from './judge.ts';
import type { Outbox } from './outbox.ts';
import { Saves } from './saves.ts';
import { revealIfDue } from './twist.ts';

interface Options extends Pick<TestOptions, 'filter'> {
  readonly everyLaw: boolean;
  readonly folders?: FolderWatch;
}

const ticksPerSecond = 2;
/** Each tick wakes a laptop's processor. A save or a key waits for none. */
export const tickInterval = second / ticksPerSecond;

/** One round under the watcher. It does what the referees call for. */
export class WatchedRound {
  readonly saves: Saves;
  readonly #judge: Judge;
  #ticks = 0;
  #openLaws: number;
  #timeUpAt?: number;

  constructor(
    readonly open: OpenRound,
    private readonly outbox: Outbox,
    private readonly options: Options,
  ) {
    const { emit, complain: onError } = outbox;
    const isOnRecord = !options.filter;
    this.#judge = new Judge(open, { ...options, emit, onError, isOnRecord, isWatching: true });
    this.saves = new Saves(open, this.#judge, outbox, options.folders);
    this.#openLaws = open.state.openLaws;
  }

  async tick(): Promise<void> {
    const { open, saves, outbox } = this;
    if (++this.#ticks % ticksPerSecond === 0) saves.poll();
    open.watch();
    open.readEvents();
    this.judgeNewLaw();
    for (const call of open.state.calls) await this.#answer(call);

    const { clock } = open.state;
    if (phase(clock) === 'time-up' && this.#timeUpAt !== clock.deadline) {
      this.#timeUpAt = clock.deadline;
      outbox.emit({ type: 'time-up' });
    }
    outbox.release();
  }

  /** Another terminal can open a law too. */
  judgeNewLaw(): void {
    const { openLaws } = this.open.state;
    if (openLaws === this.#openLaws) return;
    this.#openLaws = openLaws;
    this.saves.judgeNow('start');
  }

  async takeBack(): Promise<void> {
    await this.#rewrite('take-back', () => this.#judge.reverts.takeBack());
  }

  async #answer(call: Call): Promise<void> {
    const { open, saves, outbox } = this;
    if (call.type === 'rotate') {
      open.record({ type: 'rotate' });
      outbox.emit({ type: 'rotate' });
    } else if (call.type === 'reveal') {
      if (await revealIfDue(open, outbox.emit)) saves.judgeNow('start');
    } else if (call.type === 'revert' && saves.areJudged && !this.options.filter) {
      await this.#rewrite('revert', () => (saves.areJudged ? saves.revert(call.scope) : []));
    }
  }

  /** A reset takes the same lock. */
  #rewrite(type: 'revert' | 'take-back', write: () => string[]): Promise<void> {
    return this.open.workbench.store.locks.during('round', () => {
      if (!this.open.isStillOpen()) return;
      const files = write();
      if (type === 'revert' && files.length === 0) return;
      this.outbox.emit({ type, files });
      this.saves.judgeNow('revert');
    });
  }
}
