// Passes the workbench from one round to the next, so that a kill at any point loses nothing:
//
//   1. The work is copied to the open round's folder. Until then, nothing has changed.
//   2. The state lists that round as deleted, and notes the move. The workbench is emptied.
//   3. The workbench is filled from the next round's folder, and that round is open.
//
// Whichever command comes after a kill finishes the move. Callers hold the lock.
import { join } from 'node:path';
import { BadInput, empty, look, removeTree } from '@kata/store';
import { copiesIn, isSame, readContent } from '@kata/toolchain';
import { copyInto } from '../files/copy-into.ts';
import { draftOf, filesOf, inRound, newId, readRound, writeRound } from '../store/rounds.ts';
import type { Round } from '../store/rounds.ts';
import { readState, writeState, type State } from '../store/state.ts';
import type { Workbench } from '../workbench.ts';
import { isAsGiven, isJustStarter, ownFiles, whatStays, type Stays } from './leaving.ts';
import type { OpenRound } from './open-round.ts';

/** Moves to a round whose files are waiting, and tells whether the one that was left is kept. */
export async function moveTo(
  { workbench, round, hasChanged }: OpenRound,
  to: Round,
): Promise<boolean> {
  const { folder, store } = workbench;
  refuseLink(folder);
  const stays = await whatStays(workbench, round, to);
  const deleted = readState(store).deleted.filter((id) => id !== to.id);
  const state: State = { open: round.id, deleted, move: { to: to.id, step: 'emptying' } };
  const isKept = hasChanged || !isJustStarter(workbench, round, stays);
  removeTree(filesOf(store, round.id));
  runMove(workbench, isKept ? keepWork(workbench, state, stays) : state, stays);
  return isKept;
}

/** Deletes all code for good: the workbench, its copies, and every round with its history. */
export function moveOut({ folder, store }: Workbench): void {
  refuseLink(folder);
  // After a kill, what is left counts as work without a round, which the next round keeps.
  // On a full disk, deleting is all that works.
  removeTree(store.path('state.json'));
  empty(folder);
  for (const path of [store.path('rounds'), ...copiesIn(store)]) removeTree(path);
  writeState(store, { deleted: [] });
}

/** Finishes a move that was cut short, and keeps whatever the pair has saved since. */
export async function finishMove(workbench: Workbench): Promise<State> {
  const { store } = workbench;
  let state = readState(store);
  if (!state.move) return state;
  const [from, to] = [state.open, state.move.to].map((id) => readRound(store, id));
  const stays = await whatStays(workbench, from, to);
  const isEmptying = state.move.step === 'emptying';
  const waiting = isEmptying ? from : to;
  const saved = ownFiles(workbench, waiting, stays);
  if (waiting && saved.some((file) => isReplacedBySave(workbench, waiting, file)))
    state = keepAsItWas(workbench, state, waiting);
  runMove(
    workbench,
    isEmptying && saved.length > 0 ? keepWork(workbench, state, stays) : state,
    stays,
  );
  return readState(store);
}

export function keepWork({ folder, store }: Workbench, state: State, except: Stays): State {
  const { open, deleted } = state;
  if (!open) return state;
  copyInto(filesOf(store, open), folder, { overwrite: true, except, draft: draftOf(store, open) });
  return { ...state, deleted: [...new Set([open, ...deleted])] };
}

function isReplacedBySave({ folder, store }: Workbench, round: Round, file: string): boolean {
  const waiting = filesOf(store, round.id);
  const [older, newer] = [waiting, folder].map((each) => readContent(join(each, file)));
  return older !== undefined && !isSame(older, newer) && !isAsGiven(store, round, waiting, file);
}

/** Two texts want one path, so the round as it was becomes a deleted round of its own. */
function keepAsItWas({ store, clock }: Workbench, state: State, round: Round): State {
  const id = newId(clock.now());
  const draft = draftOf(store, round.id);
  removeTree(draft);
  copyInto(inRound(store, id), inRound(store, round.id), { overwrite: true, draft });
  writeRound(store, { ...round, id });
  const kept = { ...state, deleted: state.deleted.toSpliced(1, 0, id) };
  writeState(store, kept);
  return kept;
}

function runMove({ folder, store }: Workbench, state: State, stays: Stays): void {
  const { open, deleted, move } = state;
  if (!move) return;
  const { to, step } = move;
  if (step === 'emptying') {
    writeState(store, state);
    empty(folder, filesOf(store, to), stays);
    writeState(store, { ...state, move: { to, step: 'filling' } });
  }
  copyInto(folder, filesOf(store, to), { overwrite: false, draft: draftOf(store, to) });
  writeState(store, { open: to, deleted });
  removeTree(filesOf(store, to));
  if (open && !deleted.includes(open)) removeTree(inRound(store, open));
}

function refuseLink(folder: string): void {
  if (look(folder)?.isDirectory() !== false) return;
  throw new BadInput(
    'katas/workbench is a link or a file, and the kit empties only a real folder. Move it away, and try again.',
  );
}
