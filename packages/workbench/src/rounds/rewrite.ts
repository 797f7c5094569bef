// The one way in which the kit changes files during a round. All of them change, or none:
//
//   1. The files as they are and as they will be go in the history, and an event names both.
//   2. The files are written.
//   3. A second event says that it is done.
//
// Where that event is missing, after a kill or a failure, the files are put back.
import { join } from 'node:path';
import { BadInput } from '@kata/store';
import { isSame, readContent } from '@kata/toolchain';
import type { Changes, Snapshot } from '../files/snapshot.ts';
import { otherSpelling } from '../files/spelling.ts';
import { writeChanges } from '../files/write-changes.ts';
import type { Rewrite } from '../store/past.ts';
import { draftOf } from '../store/rounds.ts';
import type { OpenRound } from './open-round.ts';

/** Does some work unless the round has ended. A reset takes the same lock. */
export const whileOpen = <Result>(
  open: OpenRound,
  work: () => Result,
): Promise<Result | undefined> =>
  open.workbench.store.locks.during('round', () => {
    if (!open.isStillOpen()) return undefined;
    open.log.read();
    putBack(open);
    return work();
  });

/** Returns the files that it changed. The caller holds the lock. */
export function rewrite(
  open: OpenRound,
  type: Rewrite['for'],
  now: Snapshot,
  wanted: Changes,
): string[] {
  const { folder, store } = open.workbench;
  const ignored = [...wanted.keys()].filter((file) => now.project.isIgnored?.(file));
  const before = now.with(new Map(ignored.map((file) => [file, readContent(join(folder, file))])));
  const changes = new Map(
    [...wanted].filter(([file, content]) => !isSame(content, before.contents.get(file))),
  );
  // Writing `life.ts` may overwrite `Life.ts`, so that is stored and deleted too.
  for (const file of [...changes.keys()]) {
    const other = otherSpelling(folder, file, [...before.contents.keys()]);
    if (other !== undefined && !changes.has(other)) changes.set(other, undefined);
  }
  const [files, after] = [[...changes.keys()].sort(), before.with(changes)];
  if (files.length > 0) {
    const names = {
      before: open.history.add(before.contents),
      after: open.history.add(after.contents),
    };
    open.history.flush();
    try {
      open.record({ type: 'rewrite', for: type, files, ...names });
      if (open.log.unstored.length > 0) throw new BadInput("The round's events cannot be stored.");
      writeChanges(folder, changes, draftOf(store, open.round.id));
    } catch (error) {
      putBack(open);
      throw error;
    }
  }
  // The referees must still hear of a save that has had no verdict on record.
  conclude(open, type, files, type !== 'tests-wrote' || open.knows(now) ? after : undefined);
  return files;
}

/** Records the end of a rewrite. With no files, it tells the referees that nothing came of their call. */
export function conclude(
  open: OpenRound,
  type: Rewrite['for'],
  files: string[] = [],
  after?: Snapshot,
): void {
  const fingerprint = after ? open.fingerprint(after) : open.state.fingerprint;
  open.record({ type, files, fingerprint: fingerprint ?? open.fingerprint(open.takeSnapshot()) });
}

/** It leaves alone what the pair has saved since. */
function putBack(open: OpenRound): void {
  const unfinished = open.isHalfRewritten && open.past.rewrite;
  if (!unfinished) return;
  const { folder, store } = open.workbench;
  const [before, after] = [unfinished.before, unfinished.after].map((name) =>
    open.history.read(name),
  );
  const { contents } = open.takeSnapshot();
  const written = unfinished.files.filter(
    (file) => before && after && isSame(contents.get(file), after.get(file)),
  );
  writeChanges(
    folder,
    new Map(written.map((file) => [file, before?.get(file)])),
    draftOf(store, open.round.id),
  );
  conclude(open, unfinished.for);
}
