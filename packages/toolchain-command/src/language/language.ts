import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { BadInput, readText } from '@kata/store';
import { parseDefinition, type Definition, type TestDefinition } from './definition.ts';

/** A folder of katas/languages. */
export interface LanguageFolder extends Definition {
  readonly folder: string;
}

/** A language that can be played. */
export interface Language extends LanguageFolder {
  readonly test: TestDefinition;
  /** The languages whose tables of constraints apply, each to its own source files. */
  readonly tables: readonly LanguageFolder[];
  /** Whether it stands for `--run`, of whose files the kit knows only the usual names. */
  readonly isOwnCommand?: boolean;
}

const definitionIn = (folder: string): string => join(folder, 'language.yaml');

export const nameOf = (folder: string, file: string): string =>
  `katas/languages/${basename(folder)}/${file}`;

export function readLanguage(folder: string): Language {
  const name = nameOf(folder, 'language.yaml');
  const language = readFolder(folder);
  const { test, grammar } = language;
  if (!test) throw new BadInput(`${name} has no "test". docs/adding-a-language.md shows one.`);
  return { ...language, test, tables: grammar ? [language] : [] };
}

/** A fault in a language that has no table is no concern here. */
export const languagesWithTables = (parent: string): LanguageFolder[] =>
  readdirSync(parent)
    .map((name) => join(parent, name))
    .filter((folder) => [definitionIn(folder), join(folder, 'constraints.scm')].every(existsSync))
    .map(readFolder);

const readFolder = (folder: string): LanguageFolder => ({
  ...parseDefinition(readText(definitionIn(folder)), nameOf(folder, 'language.yaml')),
  folder,
});
