import { isAbsolute, relative, resolve, sep } from 'node:path';
import * as parser from '@typescript-eslint/parser';
import { Linter } from 'eslint';
import ts from 'typescript';
import { constraintNamed, type Settings } from './constraints.ts';
import { constraintConfig } from './plugin.ts';
import { ruleId } from './rules.ts';

interface Remark {
  /** From the workbench, with forward slashes: `src/life.ts`. */
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

/** A place where the code breaks a constraint. */
export interface Violation extends Remark {
  /** The first constraint in the settings that forbids it. */
  readonly constraint: string;
}

interface Source {
  readonly file: string;
  readonly tree: ts.SourceFile;
}

/**
 * What ESLint reports with `workbenchConfig`, by file and line. It reads only the program,
 * and keeps nothing of it. Code that does not parse gives `unparsable` and no violations.
 */
export function findViolations(
  program: ts.Program,
  folder: string,
  settings: Settings,
  /** Checks only these files, named as in a violation. */
  only?: readonly string[],
): { violations: Violation[]; unparsable?: Remark } {
  const lint = linterFor(program, resolve(folder), settings);
  const violations = new Map<string, Violation>();

  for (const source of sourcesIn(program, folder)) {
    if (only && !only.includes(source.file)) continue;
    const unparsable = syntaxError(program, source);
    if (unparsable) return { violations: [], unparsable };

    const { file } = source;
    for (const { fatal, line, message, ruleId } of lint(source)) {
      if (fatal) return { violations: [], unparsable: { file, line, message: causeIn(message) } };
      const constraint = settings.constraints.find((name) => hasRule(name, ruleId));
      if (!constraint) continue;
      // With no column to tell them apart, the two `&&` of one line are one violation.
      violations.set(`${file}:${line}:${message}`, { file, line, constraint, message });
    }
  }
  return { violations: [...violations.values()] };
}

function linterFor(
  program: ts.Program,
  folder: string,
  settings: Settings,
): (source: Source) => Linter.LintMessage[] {
  const parserOptions = { programs: [program], projectService: false, tsconfigRootDir: folder };
  const config = [
    ...settings.constraints.map((name) => constraintConfig(name, settings)),
    { languageOptions: { parser, parserOptions } },
  ];
  const linter = new Linter({ cwd: folder });
  return ({ file, tree }) => linter.verify(tree.text, config, resolve(folder, file));
}

function sourcesIn(program: ts.Program, folder: string): Source[] {
  return program
    .getSourceFiles()
    .filter((tree) => !tree.fileName.includes('/node_modules/') || !tree.isDeclarationFile)
    .map((tree) => ({ file: relative(folder, tree.fileName).replaceAll(sep, '/'), tree }))
    .filter(({ file }) => !file.startsWith('../') && !isAbsolute(file))
    .toSorted((a, b) => (a.file < b.file ? -1 : 1));
}

function syntaxError(program: ts.Program, { file, tree }: Source): Remark | undefined {
  const [error] = program.getSyntacticDiagnostics(tree);
  if (!error) return undefined;
  return {
    file,
    line: tree.getLineAndCharacterOfPosition(error.start).line + 1,
    message: ts.flattenDiagnosticMessageText(error.messageText, ' '),
  };
}

const causeIn = (message: string): string => message.replace('Parsing error: ', '');

const hasRule = (constraint: string, id: string | null): boolean =>
  constraintNamed(constraint).rules.some((rule) => ruleId(rule) === id);
