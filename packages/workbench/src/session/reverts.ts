import type { RevertScope } from '@kata/round';
import { BadInput, explain } from '@kata/store';
import { isSame, type Snapshot } from '../files/snapshot.ts';
import { otherSpelling } from '../files/spelling.ts';
import { keepingTests } from '../files/tests-inside.ts';
import { writeChanges, type Changes } from '../files/write-changes.ts';
import type { OpenRound } from '../rounds/open-round.ts';
import {
  deleteCheckpoint,
  readCheckpoint,
  readReverted,
  writeCheckpoint,
  writeReverted,
  type Reverted,
} from '../store/checkpoints.ts';
import { projectOf } from '../store/rounds.ts';

/** Keeps a round's last green, goes back to it, and takes that back. Callers of the last two hold the lock. */
export class Reverts {
  /** The last green, while the disk refuses it. */
  #unstored?: Changes;

  constructor(private readonly open: OpenRound) {}

  keepGreen({ code: files }: Snapshot, isPairsSave: boolean): void {
    const { workbench, round, greens } = this.open;
    this.#unstored = files;
    try {
      writeCheckpoint(workbench.store, round.id, { files, greens });
    } catch (error) {
      // A full disk still lets a file go. After a restart, the older green would pass for the last.
      if (!(error instanceof BadInput)) deleteCheckpoint(workbench.store, round.id);
      throw error;
    }
    this.#unstored = undefined;

    const reverted = isPairsSave ? readReverted(workbench.store, round.id) : undefined;
    if (reverted?.taken.size)
      writeReverted(workbench.store, round.id, { ...reverted, taken: new Map() });
  }

  /** Returns the files that it changed. */
  revert(now: Snapshot, scope: RevertScope, isSpared: (file: string) => boolean): string[] {
    const green = this.#lastGreen();
    if (!green) {
      this.#record('revert', []);
      throw new BadInput(
        'Nothing was reverted, because the last green is not stored. The next one will be.',
      );
    }
    const isInScope = (file: string): boolean =>
      scope === 'everything' ? now.isCode(file) : now.kindOf(file) === 'production';
    // A file that was just made and is still empty is about to be typed in.
    const isNewAndEmpty = (file: string): boolean =>
      !green.has(file) && now.texts.get(file)?.trim() === '';
    const files = [...now.contents.keys(), ...green.keys()].filter(
      (file) => isInScope(file) && !isNewAndEmpty(file) && !isSpared(file),
    );
    const reverted = (file: string): Buffer | undefined =>
      scope === 'everything'
        ? green.get(file)
        : keepingTests(now.toolchain, file, { was: green.get(file), now: now.contents.get(file) });
    const earlier = this.#reverted()?.taken ?? [];
    return this.#swapIn(
      'revert',
      new Map(files.map((file) => [file, reverted(file)])),
      now,
      (lost) => {
        // The newest are written last, and so win where the disk takes two names for one file.
        const taken = new Map([...[...earlier].filter(([file]) => !lost.has(file)), ...lost]);
        return { files: taken, taken };
      },
    );
  }

  /** Brings back what reverts took. Doing it twice undoes it, so it loses nothing either. */
  takeBack(): string[] {
    const reverted = this.#reverted();
    if (!reverted) throw new BadInput('There is no revert to take back.');
    const now = this.open.takeSnapshot();
    return this.#swapIn('take-back', reverted.files, now, (files) => ({ ...reverted, files }));
  }

  #lastGreen(): Changes | undefined {
    if (this.#unstored) return this.#unstored;
    const { workbench, round, greens } = this.open;
    const checkpoint = readCheckpoint(workbench.store, round.id);
    return (checkpoint?.greens ?? greens) < greens ? undefined : checkpoint?.files;
  }

  #reverted(): Reverted | undefined {
    return readReverted(this.open.workbench.store, this.open.round.id);
  }

  #swapIn(
    type: 'revert' | 'take-back',
    wanted: Changes,
    { contents }: Snapshot,
    toKeep: (overwritten: Changes) => Reverted,
  ): string[] {
    const { workbench } = this.open;
    const changes = new Map(
      [...wanted].filter(([file, bytes]) => !isSame(bytes, contents.get(file))),
    );
    // Writing `life.ts` may overwrite `Life.ts`, so that is stored and deleted too.
    for (const file of [...changes.keys()]) {
      const other = otherSpelling(workbench.folder, file, [...contents.keys()]);
      if (other !== undefined && !changes.has(other)) changes.set(other, undefined);
    }
    const files = [...changes.keys()].sort();
    try {
      const overwritten = new Map(files.map((file) => [file, contents.get(file)]));
      if (files.length > 0) this.#writeAllOrNothing(changes, overwritten, toKeep(overwritten));
    } catch (error) {
      // Left off the record, a revert would be called for again on every tick.
      this.#record(type, []);
      throw new BadInput(`The ${type} failed: ${explain(error) ?? String(error)}`);
    }
    this.#record(type, files);
    return files;
  }

  /** What it overwrites is stored first. After a failure, the same key can try again. */
  #writeAllOrNothing(changes: Changes, overwritten: Changes, reverted: Reverted): void {
    const { workbench, round } = this.open;
    const [earlier, project] = [this.#reverted(), projectOf(workbench.store, round.id)];
    const written = new Map<string, Buffer | undefined>();
    writeReverted(workbench.store, round.id, reverted);
    try {
      writeChanges(workbench.folder, changes, project, (file) =>
        written.set(file, overwritten.get(file)),
      );
    } catch (error) {
      writeChanges(workbench.folder, written, project);
      if (earlier) writeReverted(workbench.store, round.id, earlier);
      throw error;
    }
  }

  #record(type: 'revert' | 'take-back', files: string[]): void {
    const { open } = this;
    open.record({ type, files, fingerprint: open.fingerprint(open.takeSnapshot()) });
  }
}
