import { isDeepStrictEqual } from 'node:util';
import { findViolations, type Violation } from '@kata/constraints';
import { setUpFiles } from '@kata/constraints/file-kinds';
import type { Files } from '@kata/toolchain';
import ts from 'typescript';
import type { Question } from './question.ts';

/**
 * Finds what `findViolations` finds, but lints again only the edited files and those that import
 * them. A message may name a union's members in another order, as TypeScript met them.
 */
export class ConstraintCheck {
  #last?: { files: Files; surroundings: unknown; violations: Violation[] };

  check(program: ts.Program, question: Question): ReturnType<typeof findViolations> {
    const { folder, files } = question;
    const last = this.#last;
    const settings = { ...question.settings, setUpFiles: setUpFiles(files) };
    // What can change the report on a file that does not import it.
    const surroundings = {
      settings,
      options: program.getCompilerOptions(),
      names: program.getSourceFiles().map(({ fileName }) => fileName),
      texts: [...files].filter(([file]) => !isPlainModule(program.getSourceFile(file))),
    };
    const importsTellAll = !surroundings.texts.some(([file]) => program.getSourceFile(file));

    const only =
      last && importsTellAll && isDeepStrictEqual(surroundings, last.surroundings)
        ? affectedFiles(program, last.files, files)
        : undefined;
    const found = findViolations(program, folder, settings, only);
    if (found.unparsable) return found;

    const kept = last?.violations.filter(({ file }) => only && !only.includes(file)) ?? [];
    const violations = [...kept, ...found.violations].toSorted(byFile);
    this.#last = { files, surroundings, violations };
    return { violations };
  }
}

/** Whether only its importers see what it declares. JavaScript can add to a global, and import in a comment. */
const isPlainModule = (source?: ts.SourceFile): boolean =>
  source !== undefined &&
  /\.[cm]?tsx?$/.test(source.fileName) &&
  !source.isDeclarationFile &&
  ts.isExternalModule(source) &&
  !source.statements.some(ts.isModuleDeclaration);

/** The edited files, and those that import one, however indirectly. */
function affectedFiles(program: ts.Program, before: Files, after: Files): string[] {
  const files = [...after.keys()].flatMap((file) => {
    const source = program.getSourceFile(file);
    return source ? [{ file, source, imports: importsIn(source, program.getTypeChecker()) }] : [];
  });
  const affected = new Set(files.filter(({ file }) => before.get(file) !== after.get(file)));
  for (const { source } of affected)
    for (const other of files) if (other.imports.has(source)) affected.add(other);
  return [...affected].map(({ file }) => file);
}

/** An import of any form names its file with a string. */
function importsIn(source: ts.SourceFile, checker: ts.TypeChecker): Set<ts.Node | undefined> {
  const named = new Set<ts.Node | undefined>();
  source.forEachChild(function visit(node): void {
    if (ts.isStringLiteralLike(node))
      named.add(checker.getSymbolAtLocation(node)?.valueDeclaration);
    node.forEachChild(visit);
  });
  return named;
}

const byFile = (a: Violation, b: Violation): number =>
  Number(a.file > b.file) - Number(a.file < b.file);
