// The folder of `--from`.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { BadInput } from '@kata/store';
import { textsOf } from '../files/project.ts';
import { isWithin } from '../files/take-snapshot.ts';
import type { Language } from '../store/language.ts';
import type { Workbench } from '../workbench.ts';
import { languageOf } from './language-of.ts';
import { toolchainOf } from './toolchain-of.ts';

/** Checks the folder, and spells it as the disk does. */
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

/** Only the pair knows whether they named the wrong folder or the wrong language. */
export async function refuseOtherLanguage(
  workbench: Workbench,
  project: string,
  { language, command }: Language,
): Promise<void> {
  const { languages } = workbench.catalog;
  const versions = readdirSync(project).filter((name) =>
    languages.names().includes(name.toLowerCase()),
  );
  if (versions.length > 1) {
    const [first = ''] = [
      ...versions.filter((name) => name.toLowerCase() === language),
      ...versions,
    ];
    throw new BadInput(
      `${project} has a folder for each language. Name one of them, such as ${join(project, first)}.`,
    );
  }
  const files = textsOf(project, await toolchainOf(workbench, { language }));
  const found = await languageOf(workbench, files, language);
  if (!found)
    throw new BadInput(
      `${project} has no code in ${languages.names().join(', ')}. Name another folder, or add the command that tests this one, as in: --run "dotnet test"`,
    );
  // The languages that need no definition share one toolchain.
  if (!command && languages.definedIn(found) === languages.definedIn(language)) return;
  throw new BadInput(
    `${project} is in ${found}, and this round would be ${command ? `tested with \`${command.run}\`` : `in ${language}`}. Give --language ${found}, or name another folder.`,
  );
}
