// The half of CommonJS that runs beside the tests. `commonjs.ts` writes the calls to it.
import { readFileSync } from 'node:fs';
import { createRequire, Module } from 'node:module';
import { dirname } from 'node:path';
import { compileFunction } from 'node:vm';

/** The modules that vite has found for a file, by what the file passes to `require`. */
type Known = Readonly<Record<string, () => unknown>>;

/** Node's own `require` would take the kit's word for it that a `.js` file is an ES module. */
export function requireFor(filename: string, known: Known): NodeJS.Require {
  const nodeRequire = createRequire(filename);
  function require(path: string): unknown {
    if (Object.hasOwn(known, path)) return known[path]?.();
    const file = nodeRequire.resolve(path);
    const isOwnScript = /(?<!node_modules.*)\.js$/.test(file);
    return isOwnScript ? runCommonJs(file, readFileSync(file, 'utf8'), {}) : nodeRequire(path);
  }
  return Object.assign(require, nodeRequire);
}

/** Makes the workbench's files run again when they are next required. */
export function forgetRequired(): void {
  const { cache } = createRequire(process.execPath);
  for (const file of Object.keys(cache))
    if (!file.includes('node_modules')) Reflect.deleteProperty(cache, file);
}

/** Runs a file once, in sloppy mode as Node does, and returns its exports. */
export function runCommonJs(
  filename: string,
  source: string,
  known: Known,
  $mport?: (path: string) => Promise<unknown>,
): unknown {
  const require = requireFor(filename, known);
  const cached = require.cache[filename];
  if (cached) return cached.exports;

  const module = Object.assign(new Module(filename), { filename, require });
  const exports: unknown = module.exports;
  const scope = {
    exports,
    require,
    module,
    __filename: filename,
    __dirname: dirname(filename),
    $mport,
  };
  require.cache[filename] = module;
  // These are the two ways in which a file asks whether it is the program.
  if (filename === process.argv[1]) require.main = module;
  else Object.defineProperty(module, 'parent', { value: new Module('') });
  try {
    compileFunction(source, Object.keys(scope), { filename }).apply(exports, Object.values(scope));
  } catch (error) {
    Reflect.deleteProperty(require.cache, filename);
    throw error;
  }
  return module.exports;
}
