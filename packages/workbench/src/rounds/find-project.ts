import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { BadInput, isWithin } from '@kata/store';
import type { Workbench } from '../workbench.ts';

/** Checks the folder of `--from`, and spells it as the disk does. */
export function findProject({ folder, store }: Workbench, typed: string): string {
  if (!statSync(typed, { throwIfNoEntry: false })?.isDirectory())
    throw new BadInput(
      `There is no folder ${typed}. Name the project's folder with --from, or start without one with --language.`,
    );
  const project = realpathSync.native(typed);
  const emptied = [folder, store.path('rounds')].map((path) =>
    join(realpathSync.native(dirname(path)), basename(path)),
  );
  if (emptied.some((own) => isWithin(own, project) || isWithin(project, own)))
    throw new BadInput(
      `${typed} holds the workbench or lies in it, and a reset empties the workbench. Keep the starter in a folder of its own.`,
    );
  return project;
}
