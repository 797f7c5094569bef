import { join } from 'node:path';
import { usualLanguage } from '@kata/catalog';
import { traitsOf, type Rules } from '@kata/round';
import { BadInput } from '@kata/store';
import type { Language } from '../store/language.ts';
import { readLaptop } from '../store/laptop.ts';
import { storedProject, type Round } from '../store/rounds.ts';
import type { Workbench } from '../workbench.ts';
import type { RoundKata } from './choose-kata.ts';
import { kataFiles } from './kata-files.ts';
import { refuseCopied, typedCommand, type CommandOptions } from './own-command.ts';
import { findProject, refuseOtherLanguage } from './own-project.ts';

export interface LanguageOptions extends CommandOptions {
  readonly language?: string;
}

/** What the options ask for, if anything. */
export function typedLanguage(
  workbench: Workbench,
  options: LanguageOptions,
): Language | undefined {
  const command = typedCommand(workbench, options);
  if (options.language === undefined) return command && { language: usualLanguage, command };
  if (command) throw new BadInput('--run takes the place of --language. Give only one of them.');
  return { language: workbench.catalog.languages.find(options.language) };
}

interface Situation {
  readonly typed?: Language;
  /** The folder of `--from`, if it was typed for this round. */
  readonly from?: string;
  readonly kata: RoundKata;
  readonly rules: Rules;
  /** The round whose code is kept. */
  readonly kept?: Round;
}

interface Choice extends Language {
  /** The folder to start from. */
  readonly project?: string;
  readonly note?: string;
}

export const nameOf = ({ language, command }: Language): string =>
  command ? `the language of \`${command.run}\`` : language;

/** The round's language and, if that is not the one that was wanted, a sentence that says why. */
export async function chooseLanguage(
  workbench: Workbench,
  { typed, from, kata, rules, kept }: Situation,
): Promise<Choice> {
  const { languages } = workbench.catalog;
  const wanted = typed ?? readLaptop(workbench.store);
  const instead = ({ language, command }: Language, why: string): Choice => {
    const [now, next] = [nameOf({ language, command }), nameOf(wanted)];
    const note = `This round is in ${now}, because ${why}. The next one will be in ${next}.`;
    return { language, command, note: now === next ? undefined : note };
  };

  if (kept && !(kept.command && typed?.command))
    return {
      ...instead(kept, 'it keeps the code'),
      project: storedProject(workbench.store, kept.id),
    };

  const isOwnProject = from !== undefined && !typed?.command;
  if (isOwnProject) await refuseOtherLanguage(workbench, from, wanted);
  const needed = await neededLanguage(workbench, wanted, { from, kata, rules });
  if (needed && isOwnProject)
    throw new BadInput(
      `This round must be in ${needed.language}, because ${needed.why}. Choose another template, or leave out --from.`,
    );
  if (needed) return instead(needed, needed.why);
  if (!wanted.command) return { language: languages.find(wanted.language), project: from };
  refuseCopied(workbench, wanted.command);
  const project = findProject(workbench, wanted.command.from);
  return { ...wanted, command: { ...wanted.command, from: project }, project };
}

/** The language in which the round can be played, if that is not the wanted one. */
async function neededLanguage(
  workbench: Workbench,
  wanted: Language,
  { from, kata: { name, folder }, rules }: Situation,
): Promise<{ language: string; why: string } | undefined> {
  const { starterFolder, takesAnyCode, lawsSetVerdict } = traitsOf(rules);
  const source = starterFolder ?? 'starter';
  const isReplaced = from !== undefined && (!starterFolder || takesAnyCode);
  const given =
    folder && !isReplaced
      ? await kataFiles(workbench, join(folder, source), wanted.language)
      : undefined;
  const language = ((starterFolder ?? given?.bringsCode) && given?.language) || nameOf(wanted);
  const hasAdapter =
    language === usualLanguage || workbench.catalog.languages.hasAdapter(language, name);
  if (lawsSetVerdict && !hasAdapter)
    return { language: usualLanguage, why: 'its tests are laws, which need an adapter' };
  return language === nameOf(wanted)
    ? undefined
    : { language, why: 'the code that it starts from is' };
}
