import { parseSync, Visitor, type ESTree } from 'vite';
import { declaresTests } from './declares-tests.ts';

/** What a code file shows without being run. */
export interface Source {
  /** A JavaScript file without `import` or `export`, which Node would run as CommonJS. */
  readonly isCommonJs: boolean;
  readonly hasModuleSyntax: boolean;
  readonly declaresTests: boolean;
  readonly syntaxError?: { readonly message: string; readonly offset: number };
  /** What it passes to `require`, where that is plain text. */
  readonly requires: readonly string[];
  /** What it cannot load without: its imports, and each `require` outside a function or a `try`. */
  readonly needs: readonly string[];
  /** Where each `import(…)` starts. */
  readonly dynamicImports: readonly number[];
}

const latest = new Map<string, { text: string; source: Source }>();

/** A file is parsed once for each change, however often it is asked about. */
export function readSource(file: string, text: string): Source {
  const known = latest.get(file);
  const source = known?.text === text ? known.source : parse(file, text);
  latest.set(file, { text, source });
  return source;
}

function parse(file: string, text: string): Source {
  const asModule = parseSync(file, text, { sourceType: 'module' });
  const { hasModuleSyntax } = asModule.module;
  const asScript =
    /\.c?js$/.test(file) && !hasModuleSyntax && parseSync(file, text, { sourceType: 'commonjs' });
  // An `await` at the top makes a module too.
  const isCommonJs = asScript && (asScript.errors.length === 0 || asModule.errors.length > 0);
  const parsed = isCommonJs ? asScript : asModule;

  const [error] = parsed.errors;
  const requires = /\brequire\b/.test(text) ? requiresIn(parsed.program) : [];
  let hasTests: boolean | undefined;
  return {
    isCommonJs,
    hasModuleSyntax,
    // Reading the tree takes time, and nobody asks this of a file that is named as a test.
    get declaresTests(): boolean {
      return (hasTests ??= declaresTests(text, parsed));
    },
    syntaxError: error && { message: error.message, offset: error.labels[0]?.start ?? 0 },
    requires: [...new Set(requires.map(({ path }) => path))],
    needs: [
      ...parsed.module.staticImports.map(({ moduleRequest }) => moduleRequest.value),
      ...parsed.module.staticExports
        .flatMap(({ entries }) => entries)
        .flatMap(({ moduleRequest }) => moduleRequest?.value ?? []),
      ...requires.filter(({ depth }) => depth === 0).map(({ path }) => path),
    ],
    dynamicImports: parsed.module.dynamicImports.map(({ start }) => start),
  };
}

const mayNotRun = [
  'FunctionDeclaration',
  'FunctionExpression',
  'ArrowFunctionExpression',
  'TryStatement',
];

function requiresIn(program: ESTree.Program): { path: string; depth: number }[] {
  const found: { path: string; depth: number }[] = [];
  let depth = 0;
  new Visitor({
    ...Object.fromEntries(mayNotRun.map((type) => [type, () => depth++])),
    ...Object.fromEntries(mayNotRun.map((type) => [`${type}:exit`, () => depth--])),
    TSExternalModuleReference: ({ expression }) =>
      void found.push({ path: expression.value, depth }),
    CallExpression({ callee, arguments: [path] }) {
      const isRequire = callee.type === 'Identifier' && callee.name === 'require';
      if (isRequire && path?.type === 'Literal') found.push({ path: String(path.value), depth });
    },
  }).visit(program);
  return found;
}
