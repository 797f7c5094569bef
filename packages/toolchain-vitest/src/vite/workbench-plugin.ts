import { isBuiltin } from 'node:module';
import { isAbsolute } from 'node:path';
import { isCode, kindOf } from '@kata/constraints/file-kinds';
import type { Files, Problem, TestOptions } from '@kata/toolchain';
import type { Plugin } from 'vite';
import { twinSuffix } from '../compatibility/commonjs.ts';
import { solutionKey } from '../jobs.ts';
import { readSource } from '../source/read-source.ts';
import { misspelledImport } from './misspelled-import.ts';
import { seededFastCheck, seededId, seededPrefix } from './seeded-fast-check.ts';

/** One save, as vite is to see it. */
export interface Save extends TestOptions {
  readonly files: Files;
  readonly seed?: number;
  /** In a bug hunt, the adapter leads to the kata's own solutions instead of the pair's code. */
  readonly usesKataSolution?: boolean;
  /** The files to run before each test file, beside those in the config. */
  readonly setUp: readonly string[];
  /** Filled while the save runs, once for each import. */
  readonly unwritten: Map<string, Problem>;
}

/** Whether what vite made of a file for one save holds for the next: the same text, with imports that lead to the same files. */
export function staysValid(before: Save | undefined, now: Save): (file: string) => boolean {
  const importsHold =
    before?.unwritten.size === 0 &&
    before.seed === now.seed &&
    before.usesKataSolution === now.usesKataSolution &&
    before.files.size === now.files.size &&
    [...now.files.keys()].every((file) => before.files.has(file));
  return (file) =>
    importsHold && now.files.has(file) && now.files.get(file) === before.files.get(file);
}

const emptyModule = '\0unwritten';
const standInAdapter = `module.exports = { ...globalThis[Symbol.for('${solutionKey}')] };`;

/** Serves the save as the kit decoded it, and keeps imports inside the workbench. */
export function workbenchPlugin(root: string, currentSave: () => Save | undefined): Plugin {
  const inWorkbench = (id = ''): string | undefined =>
    id.startsWith(`${root}/`) ? id.slice(root.length + 1).replace(twinSuffix, '') : undefined;

  return {
    name: 'kata:workbench',
    enforce: 'pre',

    // Last, in place of reading the disk.
    load: {
      order: 'post',
      handler(id) {
        if (id === emptyModule) return 'export {};';
        if (id.startsWith(seededPrefix)) return seededFastCheck(id);
        const [file = '', save] = [inWorkbench(id), currentSave()];
        const standsIn = save?.usesKataSolution && kindOf(file) === 'adapter';
        return standsIn ? standInAdapter : save?.files.get(file);
      },
    },

    async resolveId(source, importer, options) {
      if (source === emptyModule || source.startsWith(seededPrefix)) return source;
      const [file = '', save] = [inWorkbench(importer), currentSave()];
      const text = save?.files.get(file);
      if (!save || text === undefined || !isCode(file) || isBuiltin(source)) return undefined;

      const found = await this.resolve(source, importer, options);
      if (source === 'fast-check' && found && save.seed !== undefined)
        return seededId(save.seed, found.id);
      const isOutside =
        found &&
        isAbsolute(found.id) &&
        !inWorkbench(found.id) &&
        !found.id.includes('/node_modules/');
      if (source.startsWith('@kata/') || isOutside) {
        throw new Error(
          `${file} imports "${source}", which is outside the workbench. The design is yours to write.`,
        );
      }
      if (found && (!inWorkbench(found.id) || found.id.includes('/node_modules/', root.length)))
        return found;

      const written = writtenPath(source, { root, file, text, files: save.files });
      const misspelled = misspelledImport(written ?? source, file, save.files);
      if (!misspelled && (found || !written)) return found;

      // With an empty module in its place, the other tests still run, and each failure has a name.
      const line = text.split('\n').findIndex((each) => each.includes(written ?? source)) + 1;
      const message = misspelled ?? `"${String(written)}" is not written yet.`;
      save.unwritten.set(`${file} ${source}`, { message, file, line });
      return emptyModule;
    },
  };
}

/** How a file spells a path in the workbench that it cannot load without. A package is no such path. */
function writtenPath(
  source: string,
  { root, file, text, files }: { root: string; file: string; text: string; files: Files },
): string | undefined {
  const { needs } = readSource(file, text);
  // An alias of vite's has been replaced by now, and one of TypeScript's has not.
  const viteAlias = source.startsWith(`${root}/`)
    ? needs.find((path) => source.endsWith(path.slice(path.indexOf('/'))))
    : undefined;
  const isTypeScriptAlias = files
    .get('tsconfig.json')
    ?.includes(`"${source.replace(/\/.*/, '')}/*"`);
  return (source.startsWith('.') || isTypeScriptAlias) && needs.includes(source)
    ? source
    : viteAlias;
}
