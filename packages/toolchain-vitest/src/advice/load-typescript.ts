import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire, Module } from 'node:module';
import { dirname, join } from 'node:path';
import { cachedDataVersionTag } from 'node:v8';
import { Script } from 'node:vm';

const require = createRequire(import.meta.url);

/**
 * Loads TypeScript with the code that V8 compiled for it last time, which saves a third of a first check.
 * Returns the way to keep that code in the folder, for when TypeScript has done some work.
 */
export function loadTypeScript(folder: string): () => void {
  const filename = require.resolve('typescript');
  const { version } = require('typescript/package.json') as { version: string };
  const file = join(folder, `typescript-${version}-v8-${cachedDataVersionTag()}.cache`);
  const cachedData = existsSync(file) ? readFileSync(file) : undefined;
  const script = new Script(Module.wrap(readFileSync(filename, 'utf8')), { filename, cachedData });

  const module = Object.assign(new Module(filename), { filename, loaded: true });
  const run = script.runInThisContext() as (...parameters: unknown[]) => void;
  run(module.exports, createRequire(filename), module, filename, dirname(filename));
  require.cache[filename] = module;

  if (script.cachedDataRejected === false) return () => undefined;
  return () => {
    const draft = `${file}.${process.pid}`;
    try {
      // V8 trusts what it reads, so no power cut may leave half of it.
      writeFileSync(draft, script.createCachedData(), { flush: true });
      renameSync(draft, file);
    } catch {
      // A full disk or a virus scanner costs the next start some time, and no advice.
    }
  };
}
