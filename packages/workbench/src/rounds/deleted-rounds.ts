import { existsSync } from 'node:fs';
import { BadInput } from '@kata/store';
import { filesOf, openedAt, readRound, type Round } from '../store/rounds.ts';
import { readState } from '../store/state.ts';
import type { Workbench } from '../workbench.ts';

export interface DeletedRound {
  readonly id: string;
  readonly openedAt: number;
  /** Missing if its file is damaged, which matters only to an undo of this very round. */
  readonly round?: Round;
}

/** The rounds that an undo can bring back, the last deleted first. */
export function deletedRounds({ store }: Workbench): DeletedRound[] {
  function read(id: string): Round | undefined {
    try {
      return readRound(store, id);
    } catch (error) {
      if (error instanceof BadInput) return undefined;
      throw error;
    }
  }
  return readState(store)
    .deleted.filter((id) => existsSync(filesOf(store, id)))
    .map((id) => ({ id, openedAt: openedAt(id), round: read(id) }));
}
