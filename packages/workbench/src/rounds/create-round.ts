import { randomInt } from 'node:crypto';
import type { RoundState } from '@kata/round';
import { copyProject } from '../files/project.ts';
import { snapshotOf, takeSnapshot, type Snapshot } from '../files/snapshot.ts';
import { writeCheckpoint } from '../store/checkpoints.ts';
import { newId, projectOf, writeRound } from '../store/rounds.ts';
import type { Workbench } from '../workbench.ts';
import { OpenRound } from './open-round.ts';
import type { PreparedRound } from './prepare-round.ts';
import { toolchainOf } from './toolchain-of.ts';

/** Stores a new round, and leaves the workbench alone. It starts from `kept`, or else from its starter. */
export async function createRound(
  workbench: Workbench,
  { names, until, project, ...settings }: PreparedRound,
  kept?: Snapshot,
  inherited?: RoundState,
): Promise<OpenRound> {
  const { store, clock } = workbench;
  const round = { ...settings, id: newId(clock.now()), seed: randomInt(2 ** 31) };
  const folder = projectOf(store, round.id);
  if (project && round.command) {
    // A .gitignore also names libraries, which the project needs offline.
    const command = { ...round.command, gitignore: '' };
    await copyProject(project, folder, await toolchainOf(workbench, { ...round, command }));
  }
  writeRound(store, round);

  const toolchain = await toolchainOf(workbench, round);
  const open = new OpenRound(workbench, round, toolchain);
  const files =
    kept ?? (project ? takeSnapshot({ folder, toolchain }) : snapshotOf(toolchain, round.starter));
  if (inherited?.revealed) open.record({ type: 'reveal' });
  for (let law = 1; law < (inherited?.openLaws ?? 1); law++) open.record({ type: 'open-law' });
  open.startFrom(files);
  if (names) open.record({ type: 'names', names: [...names] });
  if (until) open.record({ type: 'until', deadline: until });
  if (open.traits.reverts) writeCheckpoint(store, round.id, { files: files.code, greens: 0 });
  return open;
}
