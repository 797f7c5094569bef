import { fileURLToPath } from 'node:url';
import { isCode, kindOf } from '@kata/constraints/file-kinds';
import ts from 'typescript';
import type { Problem } from '@kata/toolchain';
import type { Question } from './question.ts';

const withSlashes = (path: string): string => path.replaceAll('\\', '/');

/** The watcher provides these whatever the tsconfig.json says. */
const testGlobals = withSlashes(
  fileURLToPath(new URL('../../../runner/editor/globals.d.ts', import.meta.url)),
);

/** Keeps the libraries' types warm from save to save, and reads the workbench from memory. */
export function openLanguageService(
  folder: string,
): (question: Question, options?: { knowsNode: boolean }) => ts.Program {
  let sources = new Map<string, string>();
  let isHidden: (path: string) => boolean;
  const root = withSlashes(folder);
  let options: ts.CompilerOptions = {};
  const inWorkbench = (path: string): boolean =>
    path.startsWith(`${root}/`) && !path.startsWith(`${root}/node_modules/`);
  // TypeScript reads every library's types again for each save. The kit's own do not change.
  const kitFiles = new Map<string, string | undefined>();
  const read = (path: string): string | undefined => {
    if (inWorkbench(path)) return sources.get(path);
    if (path.startsWith(`${root}/`)) return ts.sys.readFile(path);
    if (!kitFiles.has(path)) kitFiles.set(path, ts.sys.readFile(path));
    return kitFiles.get(path);
  };

  const service = ts.createLanguageService({
    jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeErrors,
    getCompilationSettings: () => options,
    getCurrentDirectory: () => root,
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    getScriptFileNames: () => [
      testGlobals,
      ...[...sources.keys()].filter((path) => isPairsCode(path.slice(root.length + 1))),
    ],
    getScriptVersion: (path) => sources.get(path) ?? String(isHidden(path)),
    getScriptSnapshot(path) {
      const text = isHidden(path) ? '' : read(path);
      return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
    },
    readFile: read,
    fileExists: (path) => (inWorkbench(path) ? sources.has(path) : ts.sys.fileExists(path)),
    realpath: (path) => (inWorkbench(path) ? path : (ts.sys.realpath?.(path) ?? path)),
    useCaseSensitiveFileNames: () => ts.sys.useCaseSensitiveFileNames,
  });

  return ({ files, compilerOptions }, { knowsNode } = { knowsNode: true }) => {
    isHidden = (path) => !knowsNode && path.endsWith('/@types/node/index.d.ts');
    sources = new Map([...files].map(([file, text]) => [`${root}/${file}`, text]));
    const text = files.get('tsconfig.json');
    const config: unknown = text && ts.parseConfigFileTextToJson('tsconfig.json', text).config;
    const host = { ...ts.sys, readFile: read, readDirectory: () => [] };
    const own = ts.parseJsonConfigFileContent(config ?? { compilerOptions }, host, root).options;
    // The constraints read JavaScript through this program too.
    // A project that is older than TypeScript 6 has Node's types without naming them.
    options = { types: ['node'], ...own, allowJs: true, noEmit: true };
    const program = service.getProgram();
    if (!program) throw new Error('TypeScript made no program of the workbench.');
    return program;
  };
}

const isPairsCode = (file: string): boolean => isCode(file) && kindOf(file) !== 'config';

/**
 * Whether a program without Node's types is right. They are most of what there is to read, and
 * change nothing in such a program, unless a browser's types give it names such as `setTimeout`.
 */
export function needsNoNode(program: ts.Program, folder: string): boolean {
  const knowsBrowser = program
    .getSourceFiles()
    .some(({ fileName }) => /\/lib\.(dom|webworker)\.d\.ts$/.test(fileName));
  return !knowsBrowser && typeErrors(program, folder).length === 0;
}

export function typeErrors(program: ts.Program, folder: string): Problem[] {
  const root = withSlashes(folder);
  return program
    .getRootFileNames()
    .filter((path) => path !== testGlobals)
    .flatMap((path) => program.getSourceFile(path) ?? [])
    .flatMap((source) =>
      program.getSemanticDiagnostics(source).map(({ messageText, start = 0 }) => ({
        message: typeof messageText === 'string' ? messageText : messageText.messageText,
        file: source.fileName.slice(root.length + 1),
        line: source.getLineAndCharacterOfPosition(start).line + 1,
      })),
    )
    .map((error) => ({ ...error, message: error.message.replaceAll(`${root}/`, '') }));
}
