import { join } from 'node:path';
import { describeThresholds, recap, type Snapshots } from '@kata/round';
import { decode, entriesOf, readText } from '@kata/store';
import { withoutLayout } from '../files/layout.ts';
import { Snapshot } from '../files/snapshot.ts';
import { readRecaps, wasPlayed, writeRecap, type RoundRecap } from '../store/recaps.ts';
import type { Workbench } from '../workbench.ts';
import { findRound } from './find-round.ts';
import { isAsGiven } from './leaving.ts';
import type { OpenRound } from './open-round.ts';

/** Nothing, for a round in which the pair has changed no code and made no notes. */
export function recapOf(open?: OpenRound): RoundRecap | undefined {
  if (!open) return undefined;
  const { log, round, workbench } = open;
  const { names } = log.state;
  const story = {
    ...recap(log.start, log.events, workbench.clock.now(), (each) => isReworded(open, each)),
    round: round.id,
    kata: round.kata,
    began: log.events[0]?.at ?? 0,
    thresholds: describeThresholds(round.rules) || undefined,
    names: String(names) === String(log.start.names) ? undefined : [...names],
    notes: notesOf(open),
  };
  return wasPlayed(story) || story.notes ? story : undefined;
}

/** Stores a recap, and returns it if there is more to show than notes. */
export function keepRecap({ store }: Workbench, kept?: RoundRecap): RoundRecap | undefined {
  if (kept) writeRecap(store, kept);
  return kept && wasPlayed(kept) ? kept : undefined;
}

/** Those of every day, oldest first, and last that of the open round. */
export async function allRecaps(workbench: Workbench): Promise<RoundRecap[]> {
  const current = recapOf(await findRound(workbench));
  const stored = readRecaps(workbench.store).filter(({ round }) => round !== current?.round);
  return current ? [...stored, current] : stored;
}

function notesOf({ workbench: { folder, store }, round }: OpenRound): string | undefined {
  const notes = entriesOf(folder)
    .filter(([name, stats]) => name.toLowerCase() === 'notes.md' && stats.isFile())
    .filter(([name]) => !isAsGiven(store, round, folder, name))
    .map(([name]) => readText(join(folder, name)));
  return notes.join('\n').trim() || undefined;
}

/** Without a history to ask, any change counts. */
export function isReworded({ history, toolchain }: OpenRound, snapshots: Snapshots): boolean {
  const sides = history.differences(snapshots);
  if (!sides) return true;
  const [before, after] = sides.map((contents) =>
    [...new Snapshot(toolchain, contents).code]
      .map(([file, { bytes }]) => [file, withoutLayout(decode(bytes), toolchain.comments)])
      .filter(([, code]) => code)
      .join(),
  );
  return before !== after;
}
