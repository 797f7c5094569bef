import { join } from 'node:path';
import { readFolder } from '@kata/store';
import { namedBy } from '@kata/toolchain';
import { isEditorSetting, isNotCode } from '../files/not-code.ts';
import { isPlaceholder } from '../files/placeholder.ts';
import type { Workbench } from '../workbench.ts';
import { codeIn, languageOf, type Texts } from './language-of.ts';
import { toolchainOf } from './toolchain-of.ts';

/** What a folder of a kata holds, such as its `starter/`. */
export interface KataFiles {
  readonly files: Texts;
  /** Missing where there is no code. */
  readonly language?: string;
  /** Whether there is more than a place to write in, so that no other language's starter would do. */
  readonly bringsCode: boolean;
  /** The files that serve in any language. */
  readonly data: Texts;
  /** Where each file is on the disk. */
  readonly paths: Texts;
}

/** In the wanted language, if the folder has it. It may have a folder for each, such as `starter/python/`. */
export async function kataFiles(
  workbench: Workbench,
  folder: string,
  wanted: string,
): Promise<KataFiles> {
  const all = Object.entries(readFolder(folder, { withHidden: true })).filter(
    ([file]) => isEditorSetting(file) || !isNotCode(file),
  );
  const topOf = (file: string): string =>
    file.slice(0, Math.max(0, file.indexOf('/'))).toLowerCase();
  const names = workbench.catalog.languages
    .names()
    .filter((name) => all.some(([file]) => topOf(file) === name));
  const chosen = names.includes(wanted) ? wanted : names[0];
  const found = [
    ...all.filter(([file]) => !names.includes(topOf(file))),
    ...all.filter(([file]) => topOf(file) === chosen),
  ];
  const nameOf = (file: string): string =>
    topOf(file) === chosen ? file.slice(file.indexOf('/') + 1) : file;
  const texts = Object.fromEntries(found.map(([file, text]) => [nameOf(file), text]));
  const paths = Object.fromEntries(found.map(([file]) => [nameOf(file), join(folder, file)]));

  const language = chosen ?? (await languageOf(workbench, texts, wanted));
  if (!language) return { files: texts, data: texts, paths, bringsCode: false };
  const toolchain = await toolchainOf(workbench, { language });
  // A host who tries the code where it lies leaves a build there.
  const [isOutput, isLibrary] = [namedBy(toolchain.output), namedBy(toolchain.libraries)];
  const files = Object.fromEntries(
    Object.entries(texts).filter(([file]) => isLibrary(file) || !isOutput(file)),
  );
  const isBlank = (text = ''): boolean => !text.trim() || text.split('\n').some(isPlaceholder);
  return {
    files,
    paths,
    language,
    bringsCode: codeIn(files, toolchain).some(
      (file) => toolchain.kindOf(file) !== 'adapter' && !isBlank(files[file]),
    ),
    data: Object.fromEntries(Object.entries(files).filter(([file]) => !toolchain.isSource(file))),
  };
}
