import { BadInput } from '@kata/store';
import { isSame, type Content, type Contents } from '@kata/toolchain';
import { limits, type Changes, type Snapshot } from '../files/snapshot.ts';
import type { OpenRound } from './open-round.ts';
import { rewrite, whileOpen } from './rewrite.ts';

/** Puts what the tests wrote in the workbench, and returns what that changed. */
export async function bringBack(
  open: OpenRound,
  judged: Snapshot,
  written: Contents,
): Promise<Changes> {
  const allowed = [...written].filter(([file, content]) => mayWrite(open, judged, file, content));
  if (allowed.length === 0) return new Map();
  if (!judged.with(new Map(allowed)).isWithinLimits)
    throw new BadInput(
      `What the tests wrote, such as ${allowed[0]?.[0] ?? ''}, would take the workbench past ${limits.files} files or ${limits.megabytes} MB, so none of it is kept. Name their output in .gitignore.`,
    );

  const changes = await whileOpen(open, () => {
    const now = open.takeSnapshot();
    const wanted = new Map(
      allowed.filter(([file]) => isSame(now.contents.get(file), judged.contents.get(file))),
    );
    rewrite(open, 'tests-wrote', judged, wanted);
    return wanted;
  });
  return changes ?? new Map();
}

/** Tests may make any file, and change their own and any data. Source code is the pair's. */
function mayWrite(open: OpenRound, judged: Snapshot, file: string, { bytes }: Content): boolean {
  const { isSource, holdsSnapshots } = open.toolchain;
  const [before, text = ''] = [judged.contents.get(file), judged.texts.get(file)];
  if (!before || !isSource(file)) return true;
  if (holdsSnapshots?.(text) && holdsSnapshots(bytes.toString())) return true;
  const theirs = open.past.fromTests.get(file);
  return theirs !== undefined && isSame(open.history.read(theirs)?.get(file), before);
}
