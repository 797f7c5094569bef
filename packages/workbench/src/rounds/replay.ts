import type { Locale } from '@kata/locale';
import { stepsOf, type Rules, type Step } from '@kata/round';
import { BadInput, decode } from '@kata/store';
import { isText, type Contents, type FileKind } from '@kata/toolchain';
import { Snapshot } from '../files/snapshot.ts';
import { linesOfTests } from '../files/tests-inside.ts';
import { readRecap } from '../store/recaps.ts';
import { inRound, readRound } from '../store/rounds.ts';
import type { Workbench } from '../workbench.ts';
import { deletedRounds } from './deleted-rounds.ts';
import { findRound } from './find-round.ts';
import { OpenRound } from './open-round.ts';
import { isReworded } from './recaps.ts';
import { toolchainOf } from './toolchain-of.ts';

interface Version {
  /** It is empty where the file is missing or is not text. */
  readonly text: string;
  /** The numbers of the lines that are tests, where a language keeps those in a production file. */
  readonly testLines: ReadonlySet<number>;
}

export interface FileChange {
  readonly file: string;
  readonly kind: FileKind;
  readonly before: Version;
  readonly after: Version;
}

export interface ReplayStep extends Step {
  /** Missing where the history lacks the files. */
  readonly changes?: readonly FileChange[];
}

/** A round as it was played, with its code. */
export interface Replay {
  readonly kata: string;
  readonly locale: Locale;
  readonly templates: Rules['templates'];
  readonly began: number;
  readonly played: number;
  readonly steps: readonly ReplayStep[];
}

/**
 * Of the open round, or of the last deleted one if the pair has saved nothing since.
 * What is written to the `folder` is deleted with the round's code.
 */
export async function findReplay(workbench: Workbench): Promise<Replay & { folder: string }> {
  const open = await findRound(workbench);
  const played = open?.state.begun ? open : await lastPlayed(workbench);
  const steps = played ? stepsWithChanges(played) : [];
  if (!played || steps.length === 0)
    throw new BadInput(
      'There is nothing to replay yet. A replay shows each change that was tested, as by `pnpm test --watch`, until the day is closed.',
    );
  if (!steps.some(({ changes }) => changes))
    throw new BadInput(
      'This round has no history to replay, which earlier versions of the kit did not keep. Your next round will have one, and `pnpm kata:recap` shows what is known of this one.',
    );
  const { round, log, state } = played;
  // A round's clock runs on after a reset, for the sake of an undo.
  const recap = played === open ? undefined : readRecap(workbench.store, round.id);
  return {
    kata: round.kata,
    locale: workbench.catalog.in(round.locale).locale,
    templates: round.rules.templates,
    began: log.events[0]?.at ?? 0,
    played: recap?.played ?? state.clock.played,
    steps,
    folder: inRound(workbench.store, round.id),
  };
}

/** A deleted round may hold only the notes of a retrospective. */
async function lastPlayed(workbench: Workbench): Promise<OpenRound | undefined> {
  for (const { id } of deletedRounds(workbench)) {
    const round = readRound(workbench.store, id);
    const deleted = round && new OpenRound(workbench, round, await toolchainOf(workbench, round));
    if (deleted?.state.begun) return deleted;
  }
  return undefined;
}

function stepsWithChanges(open: OpenRound): ReplayStep[] {
  const { log, history, toolchain } = open;
  const steps = stepsOf(log.start, log.events, (each) => isReworded(open, each));
  // A config may say what kind another file is.
  const { after = '' } = steps.findLast((step) => history.differences(step)) ?? {};
  const last = new Snapshot(toolchain, history.read(after) ?? new Map());
  return steps.map((step) => {
    const sides = history.differences(step);
    return { ...step, changes: sides && changesBetween(...sides, last) };
  });
}

function changesBetween(before: Contents, after: Contents, others: Snapshot): FileChange[] {
  const changed = new Map([...before, ...after]);
  const all = others.with(changed);
  function versionOf(file: string, contents: Contents): Version {
    const content = contents.get(file);
    const text = content && isText(content) ? decode(content.bytes) : '';
    return { text, testLines: linesOfTests(all.toolchain, file, text) };
  }
  return [...changed.keys()]
    .sort()
    .map((file) => ({
      file,
      kind: all.kindOf(file),
      before: versionOf(file, before),
      after: versionOf(file, after),
    }))
    .filter(({ kind }) => kind !== 'notes');
}
