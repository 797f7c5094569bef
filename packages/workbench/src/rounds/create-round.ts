import { randomInt } from 'node:crypto';
import type { RoundState } from '@kata/round';
import { copyInto } from '../files/copy-into.ts';
import { copyProject } from '../files/project.ts';
import type { Snapshot } from '../files/snapshot.ts';
import { takeSnapshot } from '../files/take-snapshot.ts';
import { writeChanges } from '../files/write-changes.ts';
import { draftOf, filesOf, newId, projectOf, storedProject, writeRound } from '../store/rounds.ts';
import { readState } from '../store/state.ts';
import type { Workbench } from '../workbench.ts';
import { contentsOf } from './first-files.ts';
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
  const toolchain = await toolchainOf(workbench, settings);
  // A project lists its own libraries, and they are for its round only.
  const isProject = project ?? storedProject(store, readState(store).open);
  const starter = (!isProject && toolchain.withLibraries?.(settings.starter)) || settings.starter;
  const round = { ...settings, starter, id: newId(clock.now()), seed: randomInt(2 ** 31) };
  if (project) await copyProject(project, projectOf(store, round.id), toolchain);
  writeRound(store, round);

  const open = new OpenRound(workbench, round, toolchain);
  const files = kept ?? layOutStarter(open);
  if (inherited?.revealed) open.record({ type: 'reveal' });
  for (let law = 1; law < (inherited?.openLaws ?? 1); law++) open.record({ type: 'open-law' });
  const snapshot = open.history.add(files.contents);
  open.storeHistory();
  open.record({ type: 'open', fingerprint: open.fingerprint(files), snapshot });
  if (names) open.record({ type: 'names', names: [...names] });
  if (until) open.record({ type: 'until', deadline: until });
  return open;
}

/** Puts a round's first files where they wait for the workbench. */
function layOutStarter({ workbench: { store }, round, toolchain }: OpenRound): Snapshot {
  const [folder, draft] = [filesOf(store, round.id), draftOf(store, round.id)];
  copyInto(folder, projectOf(store, round.id), { overwrite: true, draft });
  const copied = takeSnapshot({ folder, toolchain }).contents;
  const starter = [...contentsOf(round)];
  const changes = starter.map(
    ([file, content]) => [file, { ...copied.get(file), ...content }] as const,
  );
  writeChanges(folder, new Map(changes), draft);
  return takeSnapshot({ folder, toolchain });
}
