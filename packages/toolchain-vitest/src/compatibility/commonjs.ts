// Vite loads modules asynchronously and in strict mode, and `require` is neither. So each file that
// is required has a twin, FILE?require, which imports the twins of what the file requires and exports
// a function that runs it. Vite finds all the files ahead of time, and they run in Node's order.
import { normalize } from 'node:path';
import type { Source } from '../source/read-source.ts';

export const twinSuffix = '?require';

export interface Module {
  readonly path: string;
  readonly text: string;
  readonly source: Source;
  /** The ids of the required files that Node could not load by itself, by what is required. */
  readonly required: ReadonlyMap<string, string>;
  /** The path of the bundle of `require.ts`. */
  readonly runtime: string;
}

const quote = JSON.stringify;

/** The code that is run when a file is imported. */
export function importedCode(module: Module): string {
  const { path, text, source } = module;
  if (source.isCommonJs)
    return `import { load } from ${quote(path + twinSuffix)}; module.exports = load();`;
  // Otherwise the helpers of a decorator would be required, and not found.
  const code = source.hasModuleSyntax ? text : `${text}\nexport {};`;
  if (source.requires.length === 0 || text.includes('createRequire')) return code;
  // All on the first line, so that the other lines keep their numbers.
  return `${imports(module)} require = __commonjs.requireFor(${quote(path)}, ${known(module)}); ${code}`;
}

/** The code of a file's twin. */
export function twinCode(module: Module): string {
  const { path, text, source } = module;
  if (!source.isCommonJs) {
    const value =
      source.hasModuleSyntax && !/^export\s*=/m.test(text) ? 'all' : 'all.default ?? all';
    return `import * as all from ${quote(path)}; export function load() { return ${value}; }`;
  }
  // Code that is compiled from a string has no `import()`, so it gets a function of the same length.
  const script = source.dynamicImports.reduce(
    (code, at) => `${code.slice(0, at)}$${code.slice(at + 1)}`,
    text,
  );
  const parameters = [
    quote(normalize(path)),
    quote(script),
    known(module),
    '(path) => import(path)',
  ];
  return `${imports(module)} export function load() { return __commonjs.runCommonJs(${parameters.join()}); }`;
}

const imports = ({ required, runtime }: Module): string =>
  [
    `import * as __commonjs from ${quote(runtime)};`,
    ...[...required.values()].map((id, index) => `import * as __${index} from ${quote(id)};`),
  ].join(' ');

function known({ required }: Module): string {
  const valueOf = (path: string, id: string): string =>
    id.endsWith(twinSuffix)
      ? '.load()'
      : id.endsWith('.json') || path === 'node_test'
        ? '.default'
        : '';
  const entries = [...required].map(
    ([path, id], index) => `${quote(path)}: () => __${index}${valueOf(path, id)}`,
  );
  return `{ ${entries.join()} }`;
}
