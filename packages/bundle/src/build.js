import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import * as esbuild from 'esbuild';

/** Libraries that commands need at start-up, and that load much faster from one file. */
const inlined =
  /^(@kata\/(?!bundle)|(@exodus\/bytes|atomically|commander|eslint-plugin-functional|marked|picocolors|wrap-ansi|yaml|zod)($|\/))/;

/** Large CommonJS libraries. Before an `import`, Node would read each one twice more, to find its exports. */
const required = /^(typescript|eslint|@typescript-eslint)($|\/)/;

/** vite bundles a copy of this file into a workbench's config, and both use the same esbuild. */
const shared = /** @type {{ kataBuilds?: number }} */ (globalThis);

/**
 * Bundles an entry into `folder/main.mjs`, and returns the project files that went into it.
 *
 * @param {{ root: string, entry: string, folder: string, asScript?: { without: string[] } }} places
 * @returns {Promise<string[]>}
 */
export async function build({ root, entry, folder, asScript }) {
  shared.kataBuilds = (shared.kataBuilds ?? 0) + 1;
  const building = esbuild.build({
    absWorkingDir: root,
    entryPoints: { main: entry },
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    // Resolve libraries as Node does.
    conditions: [],
    mainFields: ['main'],
    banner: {
      js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
    },
    plugins: [leaveLibrariesInPlace(folder), keepModuleUrls(folder)],
    ...(asScript && scriptOptions(folder, asScript.without)),
    metafile: true,
    write: false,
    logLevel: 'silent',
  });
  // esbuild's process would otherwise stay for as long as a watcher does.
  const { outputFiles, metafile } = await building.finally(() => {
    shared.kataBuilds = (shared.kataBuilds ?? 1) - 1;
    if (shared.kataBuilds === 0) void esbuild.stop();
  });
  mkdirSync(folder, { recursive: true });
  // The entry comes first in the list and is written last, once all that it imports exists.
  for (const { path, contents } of outputFiles.toReversed()) await replaceFile(path, contents);
  return Object.keys(metafile.inputs).filter((file) => !/node_modules|^required:/.test(file));
}

/**
 * Even an `import()` goes through the script's `require`, and its `importMeta` gives each file an `import.meta`.
 *
 * @param {string} folder
 * @param {string[]} external
 * @returns {esbuild.BuildOptions}
 */
const scriptOptions = (folder, external) => ({
  external,
  format: 'cjs',
  splitting: false,
  banner: {},
  mainFields: ['module', 'main'],
  supported: { 'dynamic-import': false },
  minifyWhitespace: true,
  define: { 'globalThis.process': 'process' },
  plugins: [
    {
      name: 'keep-module-urls',
      setup(builder) {
        builder.onResolve({ filter: /^[a-z]/ }, ({ path }) =>
          isBuiltin(path)
            ? { path: `builtin:${path.replace('node:', '')}`, external: true }
            : undefined,
        );
        builder.onLoad({ filter: /\.[jt]s$/ }, async ({ path }) => {
          const source = readFileSync(path, 'utf8');
          if (!source.includes('import.meta')) return undefined;
          const define = { 'import.meta': 'ownMeta' };
          const { code } = await esbuild.transform(source, {
            loader: path.endsWith('.ts') ? 'ts' : 'js',
            define,
          });
          const meta = `importMeta(${JSON.stringify(link(folder, path))})`;
          return { contents: `const ownMeta = ${meta};\n${code}`, resolveDir: dirname(path) };
        });
      },
    },
  ],
});

/**
 * Another command may be reading the file, so it never shows half written.
 *
 * @param {string} path
 * @param {string | Uint8Array} contents
 */
export async function replaceFile(path, contents) {
  const draft = `${path}.${crypto.randomUUID()}`;
  writeFileSync(draft, contents);
  // Windows refuses for as long as that command, or a virus scanner, has either file open.
  for (let triesLeft = 50; ; triesLeft--) {
    try {
      renameSync(draft, path);
      return;
    } catch (error) {
      if (triesLeft === 0) throw error;
      await sleep(40);
    }
  }
}

/**
 * @param {string} folder
 * @returns {esbuild.Plugin}
 */
const leaveLibrariesInPlace = (folder) => ({
  name: 'leave-libraries-in-place',
  setup(builder) {
    builder.onResolve(
      { filter: /^[@a-z]/, namespace: 'file' },
      async ({ path, importer, resolveDir, kind }) => {
        // The lookup below comes through here again, without an importer.
        if (!importer) return undefined;
        const isInlined = importer.includes('node_modules') || inlined.test(path);
        if (isInlined && !required.test(path)) return undefined;
        const found = await builder.resolve(path, { resolveDir, kind });
        if (found.external || found.errors.length > 0) return undefined;
        return required.test(path)
          ? { path: relative(folder, found.path), namespace: 'required' }
          : { path: link(folder, found.path), external: true };
      },
    );
    builder.onResolve({ filter: /./, namespace: 'required' }, ({ path }) => ({
      path,
      external: true,
    }));
    builder.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: `module.exports = require(${JSON.stringify(path)});`,
    }));
  },
});

/**
 * Lets a module find the files beside its source with `import.meta.url`.
 *
 * @param {string} folder
 * @returns {esbuild.Plugin}
 */
const keepModuleUrls = (folder) => ({
  name: 'keep-module-urls',
  setup(builder) {
    builder.onLoad({ filter: /\.[jt]sx?$/, namespace: 'file' }, async ({ path }) => {
      const source = readFileSync(path, 'utf8');
      if (path.includes('node_modules') || !source.includes('import.meta.url')) return undefined;
      const { code } = await esbuild.transform(source, {
        loader: path.endsWith('x') ? 'tsx' : 'ts',
        jsx: 'preserve',
        define: { 'import.meta.url': 'sourceUrl' },
      });
      const url = `new URL(${JSON.stringify(link(folder, path))}, import.meta.url).href`;
      const contents = `const sourceUrl = ${url};\n${code}`;
      return { contents, loader: 'jsx', resolveDir: dirname(path) };
    });
  },
});

/**
 * A relative URL where one exists, so that the kit's folder can be moved.
 *
 * @param {string} folder
 * @param {string} file
 */
function link(folder, file) {
  const path = relative(folder, file);
  if (isAbsolute(path)) return pathToFileURL(file).href;
  return path.split(sep).map(encodeURIComponent).join('/');
}
