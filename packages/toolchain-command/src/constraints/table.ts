import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { BadInput, readText } from '@kata/store';
import type * as TreeSitter from '@vscode/tree-sitter-wasm';
import { nameOf, type LanguageFolder } from '../language/language.ts';

/** A piece of code that a table names, such as a `loop`. Offsets count characters. */
export interface Piece {
  readonly role: string;
  readonly start: number;
  readonly end: number;
}

/** The pieces of a text, or the offset of its first syntax error. */
export type Table = (text: string) => Piece[] | { readonly errorAt: number };

const load = createRequire(import.meta.url);
const tables = new Map<string, Promise<Table>>();
let started: Promise<void> | undefined;

/** A language's constraints.scm with its grammar, loaded once. */
export function tableOf(language: LanguageFolder): Promise<Table> {
  const table = tables.get(language.folder) ?? loadTable(language);
  tables.set(language.folder, table);
  return table;
}

async function loadTable({ folder, grammar = '' }: LanguageFolder): Promise<Table> {
  const { Parser, Language, Query } = load('@vscode/tree-sitter-wasm') as typeof TreeSitter;
  await (started ??= Parser.init());
  const wasm = join(
    dirname(load.resolve('@vscode/tree-sitter-wasm')),
    `tree-sitter-${grammar}.wasm`,
  );
  if (!existsSync(wasm))
    throw new BadInput(
      `${nameOf(folder, 'language.yaml')}: there is no grammar "${grammar}". docs/adding-a-language.md lists them.`,
    );

  const language = await Language.load(wasm);
  const parser = new Parser().setLanguage(language);
  try {
    const query = new Query(language, readText(join(folder, 'constraints.scm')));
    return (text) => piecesOf(parser.parse(text), query);
  } catch (error) {
    throw new BadInput(`${nameOf(folder, 'constraints.scm')}: ${(error as Error).message}.`);
  }
}

function piecesOf(tree: TreeSitter.Tree | null, query: TreeSitter.Query): ReturnType<Table> {
  if (!tree) return { errorAt: 0 };
  try {
    if (tree.rootNode.hasError) return { errorAt: firstError(tree.rootNode).startIndex };
    return query
      .captures(tree.rootNode)
      .map(({ name, node }) => ({ role: name, start: node.startIndex, end: node.endIndex }));
  } finally {
    tree.delete();
  }
}

function firstError(node: TreeSitter.Node): TreeSitter.Node {
  const child = node.children.find((each) => each?.hasError);
  return child ? firstError(child) : node;
}
