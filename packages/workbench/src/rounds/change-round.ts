import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { BadInput } from '@kata/store';
import { readContent } from '@kata/toolchain';
import { Snapshot } from '../files/snapshot.ts';
import { takeSnapshot } from '../files/take-snapshot.ts';
import { writeChanges } from '../files/write-changes.ts';
import type { RoundStatus } from '../messages.ts';
import { writeLaptop } from '../store/laptop.ts';
import type { RoundRecap } from '../store/recaps.ts';
import { draftOf, readRound, storedProject } from '../store/rounds.ts';
import { readState, writeState } from '../store/state.ts';
import type { Workbench } from '../workbench.ts';
import { agentRulesFile } from './agent-rules.ts';
import { createRound } from './create-round.ts';
import { deletedRounds } from './deleted-rounds.ts';
import { renewEditorSettings } from './editor-settings.ts';
import { findRound, requireRound } from './find-round.ts';
import { contentsOf } from './first-files.ts';
import { isAsGiven, whatStays } from './leaving.ts';
import { finishMove, keepWork, moveOut, moveTo } from './move.ts';
import { OpenRound } from './open-round.ts';
import { prepareRound, type NewRoundOptions, type PreparedRound } from './prepare-round.ts';
import { keepRecap, recapOf } from './recaps.ts';
import { toolchainOf } from './toolchain-of.ts';

/** What became of the workbench. */
export interface RoundChange {
  readonly round: RoundStatus;
  /** The file to begin in. */
  readonly firstFile?: string;
  /** Whether a watcher is running, and will follow. */
  readonly isWatched: boolean;
  /** Of the round that was left. */
  readonly recap?: RoundRecap;
  readonly notes?: readonly string[];
  readonly code: 'deleted' | 'kept' | 'untouched';
}

export const newRound = (
  workbench: Workbench,
  templates: readonly string[],
  options: NewRoundOptions = {},
): Promise<RoundChange> =>
  locked(workbench, async () => {
    const before = await findRound(workbench);
    const { notes, typed, keepsCode, ...next } = await prepareRound(
      workbench,
      templates,
      options,
      before,
    );
    const now = { folder: workbench.folder, toolchain: await toolchainOf(workbench, next) };
    const files = keepsCode ? takeSnapshot(now) : undefined;
    const change = files?.code.size
      ? await keepCode(await createRound(workbench, next, files, before?.state), before)
      : await enter(await createRound(workbench, next), before);
    if (typed) writeLaptop(workbench.store, typed);
    return { ...change, notes: [notes ?? [], change.notes ?? []].flat() };
  });

export const resetRound = (workbench: Workbench): Promise<RoundChange> =>
  locked(workbench, async () => {
    const before = await requireRound(workbench);
    const { names, clock } = before.state;
    const until = clock.until !== undefined && clock.until > clock.now ? clock.until : undefined;
    return enter(await createRound(workbench, { ...sameAs(before), names, until }), before);
  });

/** Swaps the workbench with a deleted round. The last is number 1. */
export const undoReset = (workbench: Workbench, number = 1): Promise<RoundChange> =>
  locked(workbench, async () => {
    const [before, deleted] = [await findRound(workbench), deletedRounds(workbench)];
    if (deleted.length === 0)
      throw new BadInput('There is nothing to undo: no deleted code is kept.');
    const round = readRound(workbench.store, deleted[number - 1]?.id);
    if (!round)
      throw new BadInput(
        `There is no deleted round ${number}. The last is number 1, and the oldest is number ${deleted.length}.`,
      );
    return enter(new OpenRound(workbench, round, await toolchainOf(workbench, round)), before);
  });

export const closeDay = (workbench: Workbench): Promise<RoundRecap | undefined> =>
  locked(workbench, async () => {
    const recap = recapOf(await findRound(workbench));
    // A full disk has room for the recap only once the code is gone.
    moveOut(workbench);
    return keepRecap(workbench, recap);
  });

const locked = <Result>(workbench: Workbench, work: () => Promise<Result>): Promise<Result> =>
  workbench.store.locks.during('round', () => finishMove(workbench).then(work));

const sameAs = ({ workbench, round }: OpenRound): PreparedRound => ({
  ...round,
  project: storedProject(workbench.store, round.id),
});

async function enter(open: OpenRound, before?: OpenRound): Promise<RoundChange> {
  const { workbench, round } = open;
  const recap = keepRecap(workbench, recapOf(before));
  // Code that belongs to no round is still somebody's work, and needs a round to be kept in.
  const from = before ?? (await createRound(workbench, sameAs(open)));
  const code = (await moveTo(from, round)) ? 'deleted' : 'untouched';
  return { ...describe(open), recap, code, notes: await renewEditorSettings(open, before) };
}

/** Only the card and the configs change, and only where the pair has not edited them. */
async function keepCode(open: OpenRound, before?: OpenRound): Promise<RoundChange> {
  const { folder, store } = open.workbench;
  const starter = new Snapshot(open.toolchain, contentsOf(open.round));
  const isUnedited = (file: string): boolean =>
    !existsSync(join(folder, file)) || isAsGiven(store, before?.round, folder, file);
  const renewed = [...starter.contents]
    .filter(([file]) => !starter.isCode(file) && isUnedited(file))
    .map(([file, content]) => {
      // A project's script, such as gradlew, is among the configs.
      const isExecutable = readContent(join(folder, file))?.isExecutable;
      return [file, { isExecutable, ...content }] as const;
    });
  // The last round's rules would mislead an assistant. This round's, if any, take their place.
  const outdated =
    before?.traits.hasAssistant && isUnedited(agentRulesFile)
      ? [[agentRulesFile, undefined] as const]
      : [];
  const recap = keepRecap(open.workbench, recapOf(before));
  let state = readState(store);
  // What reverts took is not in the code that is kept, so its round stays within reach of an undo.
  if (before?.past.takeBack)
    state = keepWork(
      open.workbench,
      state,
      await whatStays(open.workbench, before.round, open.round),
    );
  writeChanges(folder, new Map([...outdated, ...renewed]), draftOf(store, open.round.id));
  writeState(store, { open: open.round.id, deleted: state.deleted });
  return { ...describe(open), recap, code: 'kept', notes: await renewEditorSettings(open, before) };
}

const describe = (open: OpenRound): Omit<RoundChange, 'code'> => ({
  round: open.status,
  firstFile: firstFileOf(open),
  isWatched: open.workbench.store.locks.holderOf('watcher') !== undefined,
});

/** Code that was kept or brought back may no longer have the starter's files. */
function firstFileOf(open: OpenRound): string | undefined {
  const exists = (file: string): boolean => existsSync(join(open.workbench.folder, file));
  const hasTests = (file: string, text = ''): boolean =>
    open.toolchain.declaresTests?.(file, () => text) ?? true;
  const given = open
    .starterFiles('test')
    .find((file) => exists(file) && hasTests(file, open.round.starter[file]));
  if (given) return given;
  const snapshot = open.takeSnapshot();
  const files = [...snapshot.texts.keys()];
  return (
    files.find(
      (file) => snapshot.kindOf(file) === 'test' && hasTests(file, snapshot.texts.get(file)),
    ) ??
    files.find((file) => snapshot.kindOf(file) === 'test') ??
    open.starterFiles('adapter').find(exists) ??
    open.starterFiles('production').find(exists)
  );
}
