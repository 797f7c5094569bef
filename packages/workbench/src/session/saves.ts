import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Cause } from '@kata/round';
import { BadInput, explain } from '@kata/store';
import type { FolderWatch } from '../files/folder-watch.ts';
import { Snapshot, type Changes } from '../files/snapshot.ts';
import type { OpenRound } from '../rounds/open-round.ts';

/** How long the files must be still before a look: longer in the middle of a save. */
const stillness = { usual: 2, midSave: 60 };

/** Tells a save from the other changes on the disk. */
export class Saves {
  savedAt?: number;
  /** The files that are accounted for. So the kit's own writes are no save. */
  #seen?: Snapshot;
  #isMidSave = false;
  #cancelLook?: () => void;

  constructor(
    private readonly open: OpenRound,
    private readonly look: () => void,
    private readonly folders?: FolderWatch,
  ) {}

  get isWaiting(): boolean {
    return this.#cancelLook !== undefined;
  }

  /** Something changed on the disk. */
  notice(): void {
    this.close();
    const delay = this.#isMidSave ? stillness.midSave : stillness.usual;
    this.#cancelLook = this.open.workbench.clock.setTimer(delay, this.look);
  }

  /** The files to judge. A `save` has none unless they have changed. */
  read(cause: Cause): Snapshot | undefined {
    const [before, now, hasWaited] = [this.#seen, this.#read(), this.#isMidSave];
    this.close();
    this.#isMidSave = false;
    if (now && before && cause === 'save') {
      if (!now.differsFrom(before)) return undefined;
      this.savedAt = this.open.workbench.clock.now();
      this.#isMidSave = !hasWaited && mayBeMidSave(before, now);
    }
    if (!this.#isMidSave) return (this.#seen = now);
    this.notice();
    return undefined;
  }

  /** The files, unless they hold a save that has had no verdict, or that could have none. */
  readIfJudged(): Snapshot | undefined {
    const now = this.#read();
    return now && this.#seen && !now.problem && !now.differsFrom(this.#seen) ? now : undefined;
  }

  /** The kit has made these changes. */
  expect(changes: Changes): void {
    if (changes.size > 0) this.#seen = this.#seen?.with(changes);
  }

  close(): void {
    this.#cancelLook?.();
    this.#cancelLook = undefined;
  }

  /** Nothing once the round has ended. */
  #read(): Snapshot | undefined {
    const { open, folders } = this;
    const { folder, hint } = open.workbench;
    let snapshot: Snapshot;
    try {
      folders?.add(dirname(folder));
      snapshot = open.takeSnapshot((each) => folders?.add(each));
      folders?.prune();
      if (!existsSync(folder))
        throw new BadInput(
          `The workbench folder is gone. Put it back, or run \`${hint('kata:reset')}\` for a new one.`,
        );
    } catch (error) {
      const message = explain(error) ?? String(error);
      snapshot = new Snapshot(open.toolchain, new Map(), {}, { message });
    }
    // Asked after the reading, since a reset says that it has begun before it touches a file.
    return open.isStillOpen() ? snapshot : undefined;
  }
}

/** Editors empty a file, or move it away, just before they write it. That moment is not a save. */
const mayBeMidSave = (before: Snapshot, now: Snapshot): boolean =>
  [...before.contents].some(
    ([file, { bytes }]) => bytes.length > 0 && !now.contents.get(file)?.bytes.length,
  );
