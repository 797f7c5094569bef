import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from '@kata/bundle';
import { isCode } from '@kata/constraints/file-kinds';
import { escapePath, globSync } from 'tinyglobby';
import { normalizePath, type Plugin, type UserConfig } from 'vite';
import { configDefaults } from 'vitest/config';
import { readSource } from '../source/read-source.ts';
import { filesToRun } from '../source/test-files.ts';
import { importedCode, twinCode, twinSuffix } from './commonjs.ts';

export const compatibilityName = 'kata:compatibility';

const testLibraries = ['vitest', '@jest/globals', 'mocha'];

/** The paths of the code that runs beside the tests. */
export const bundleRuntime = async (): Promise<{ testApi: string; runtime: string }> => ({
  testApi: normalizePath(await bundle(new URL('test-api.ts', import.meta.url))),
  runtime: normalizePath(await bundle(new URL('require.ts', import.meta.url))),
});

/** Vite takes `node:test` and `bun:test` for built in, and would not ask. So a file's imports get these names. */
const otherRunners = new Map([
  ['node_test', new URL('node-test.ts', import.meta.url)],
  ['bun_test', new URL('bun-test.ts', import.meta.url)],
]);
const renamed = (code: string): string =>
  code.replace(/(?<=\b(?:from|import|require)\s*\(?\s*['"](?:node|bun)):(?=test['"])/g, '_');

const setUpSuffix = '.mjs.set-up.js';

/** The set-up file that makes the globals. A worker that has imported the runtime needs none. */
export const isGlobalsSetUp = (file: string): boolean => file.endsWith(setUpSuffix);

/**
 * Lets vitest run what is written for Jest, Mocha, Node's runner or Bun's. The watcher and a workbench's config both use it.
 * The watcher finds the files to run in each save, and so does not let it read the disk for them.
 */
export async function compatibility({ readsDisk = true } = {}): Promise<Plugin> {
  const { testApi, runtime } = await bundleRuntime();
  // vitest would transform a set-up file for every test file, so this one is a single import.
  const setUpFile = testApi.replace(/\.mjs$/, setUpSuffix);
  let root = '';
  const isOwn = (id = ''): boolean =>
    id.startsWith(`${root}/`) && !id.includes('/node_modules/', root.length);

  return {
    name: compatibilityName,
    enforce: 'pre',
    config: { order: 'pre', handler: (config) => addDefaults(config, setUpFile, readsDisk) },
    configResolved: (config) => void (root = config.root),
    resolveId: {
      order: 'pre',
      async handler(source, importer) {
        const api = otherRunners.get(source);
        if (api) return normalizePath(await bundle(api));
        if (isGlobalsSetUp(source)) return setUpFile;
        return testLibraries.includes(source) && isOwn(importer) ? testApi : undefined;
      },
    },
    load: (id) => (id === setUpFile ? `import ${JSON.stringify(testApi)};` : undefined),

    async transform(given, id) {
      const path = id.replace(twinSuffix, '');
      if (!isOwn(id) || !isCode(path)) return undefined;
      const text = renamed(given);
      const source = readSource(path.slice(root.length + 1), text);
      const required = new Map<string, string>();
      for (const each of source.requires) {
        const { id: found = '' } = (await this.resolve(each, path, { skipSelf: false })) ?? {};
        if (isOwn(found)) required.set(each, isCode(found) ? found + twinSuffix : found);
        else if (found === testApi || otherRunners.has(each) || found.startsWith('\0'))
          required.set(each, found);
      }

      const module = { path, text, source, required, runtime };
      const code = id === path ? hoistable(importedCode(module)) : twinCode(module);
      if (code === given) return undefined;
      // Without a map, the lines in a stack trace are left as they are.
      return { code, map: source.isCommonJs ? { mappings: '' } : null };
    },
  };
}

/** vitest moves a mock above the imports only when it is spelled its own way. */
const hoistable = (code: string): string => code.replace(/^([ \t]*)jest\.mock\(/gm, '$1  vi.mock(');

/** Whatever the config says for itself holds. */
function addDefaults(config: UserConfig, setUpFile: string, readsDisk: boolean): void {
  const { root = '.', resolve, test = {} } = config;
  const { tests, setUp } = filesToRun(readsDisk ? readCode(root) : new Map());
  config.resolve = { tsconfigPaths: true, ...resolve };
  config.test = {
    globals: true,
    // A helper in a test folder may be run, and holds no test.
    passWithNoTests: true,
    ...test,
    include: test.include ?? [...configDefaults.include, ...tests.map(escapePath)],
    setupFiles: [setUpFile, test.setupFiles ?? [], setUp].flat(),
    sequence: { setupFiles: 'list', ...test.sequence },
  };
}

function readCode(root: string): Map<string, string> {
  const files = globSync('**', { cwd: root, ignore: '**/node_modules' }).filter(
    (file) => isCode(file) || file === 'package.json',
  );
  return new Map(files.map((file) => [file, readFileSync(join(root, file), 'utf8')]));
}
