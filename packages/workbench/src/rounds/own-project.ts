import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { BadInput } from '@kata/store';
import { textsOf } from '../files/project.ts';
import type { Language } from '../store/language.ts';
import type { Workbench } from '../workbench.ts';
import { languageOf } from './language-of.ts';
import { toolchainOf } from './toolchain-of.ts';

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
