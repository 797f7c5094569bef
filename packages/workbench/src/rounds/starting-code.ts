import { join } from 'node:path';
import { traitsOf, type Rules } from '@kata/round';
import type { FileKind, Toolchain } from '@kata/toolchain';
import { isPlaceholder } from '../files/placeholder.ts';
import { textsOf } from '../files/project.ts';
import type { Language } from '../store/language.ts';
import type { Workbench } from '../workbench.ts';
import type { RoundKata } from './choose-kata.ts';
import { kataFiles } from './kata-files.ts';
import { codeIn, testsIn, type Texts } from './language-of.ts';

export interface Start extends Language {
  readonly kata: RoundKata;
  readonly toolchain: Toolchain;
  /** The folder of `--from`, which takes the place of the kata's starter. */
  readonly project?: string;
  readonly rules: Rules;
}

interface Code {
  readonly files: Texts;
  /** Where those that are the kata's own are on the disk. */
  readonly paths: Texts;
}

/** The project or the kata's own files, with whatever they lack from the language's starter. */
export async function startingCode(workbench: Workbench, start: Start): Promise<Code> {
  const { kata, language, command, project, rules, toolchain } = start;
  if (project && command) return { files: textsOf(project, toolchain), paths: {} };

  const { starterFolder, takesAnyCode, lawsSetVerdict } = traitsOf(rules);
  async function fromKata(name?: string): Promise<Code> {
    if (!name || !kata.folder) return { files: {}, paths: {} };
    const given = await kataFiles(workbench, join(kata.folder, name), language);
    return { files: given.language === language ? given.files : given.data, paths: given.paths };
  }
  const ofKind = (kind: FileKind, files: Texts): Texts =>
    only(files, (file) => toolchain.kindOf(file) === kind);
  const has = (kind: FileKind, files: Texts): boolean =>
    Object.keys(ofKind(kind, files)).length > 0;

  const plain = workbench.catalog.languages.starter(language, kata.name);
  const usual = (await toolchain.fitStarter?.(plain)) ?? plain;
  const starter = await fromKata('starter');
  const base = project ? { files: textsOf(project, toolchain), paths: {} } : starter;
  const laidOver = await fromKata(project && takesAnyCode ? undefined : starterFolder);
  const own = { ...base.files, ...laidOver.files };
  const isProject =
    project !== undefined || (has('config', own) && codeIn(own, toolchain).length > 0);
  const files = {
    ...(isProject || testsIn(own, toolchain).length > 0 ? {} : usual),
    ...(has('config', own) ? {} : ofKind('config', usual)),
    ...(lawsSetVerdict && !has('adapter', own)
      ? ofKind('adapter', { ...usual, ...starter.files })
      : {}),
    ...own,
  };
  return {
    // Where the laws are the tests, the pair owes no first test.
    files: only(files, (_, text) => !(lawsSetVerdict && text.split('\n').some(isPlaceholder))),
    paths: { ...base.paths, ...laidOver.paths },
  };
}

const only = (files: Texts, isWanted: (file: string, text: string) => boolean): Texts =>
  Object.fromEntries(Object.entries(files).filter(([file, text]) => isWanted(file, text)));
