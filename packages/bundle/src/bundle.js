import { readFileSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('../../..', import.meta.url));

/**
 * The path of a JavaScript module that does what a TypeScript module does.
 * It is built on first use, and again whenever one of its sources has changed.
 *
 * @param {URL} source
 * @param {{ without: string[] }} [asScript] Gives the body of a CommonJS module instead, with all libraries but these in it.
 * @returns {Promise<string>}
 */
export async function bundle(source, asScript) {
  const entry = fileURLToPath(source);
  const folder = join(root, 'node_modules/.cache/kata', relative(root, entry).replace(/\W/g, '-'));
  const stampsFile = join(folder, 'stamps.json');

  if (!isFresh(stampsFile)) {
    const { build, replaceFile } = await import('./build.js');
    const sources = [
      ...(await build({ root, entry, folder, asScript })),
      'pnpm-lock.yaml',
      'packages/bundle/src/build.js',
    ];
    await replaceFile(
      stampsFile,
      JSON.stringify(Object.fromEntries(sources.map((file) => [file, stamp(file)]))),
    );
  }
  return join(folder, 'main.mjs');
}

/**
 * Imports a TypeScript module.
 *
 * @param {URL} source
 * @returns {Promise<unknown>}
 */
export async function load(source) {
  return import(pathToFileURL(await bundle(source)).href);
}

/** @param {string} stampsFile */
function isFresh(stampsFile) {
  try {
    /** @type {unknown} */
    const stamps = JSON.parse(readFileSync(stampsFile, 'utf8'));
    return Object.entries(/** @type {object} */ (stamps)).every(
      ([file, then]) => stamp(file) === then,
    );
  } catch {
    return false;
  }
}

/** @param {string} file */
function stamp(file) {
  const stats = statSync(resolve(root, file), { throwIfNoEntry: false });
  return stats ? `${stats.mtimeMs}:${stats.size}` : 'missing';
}
