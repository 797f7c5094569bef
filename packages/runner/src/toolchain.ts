import { readFileSync } from 'node:fs';
import { bundle } from '@kata/bundle';
import { isCode, kindOf } from '@kata/constraints/file-kinds';
import type { Toolchain } from '@kata/workbench';
import { Advisor } from './advice/advisor.ts';
import { compilerOptions, configs, constraintSettings } from './configs.ts';
import { withLibraries } from './libraries.ts';
import { Runner } from './runner.ts';

interface Options {
  readonly folder: string;
  /** Milliseconds for a test file. */
  readonly timeout: number;
  /** Whether to start workers ahead of the next save. */
  readonly keepsWarm: boolean;
}

/** The toolchain for TypeScript and JavaScript. It starts each process when it is first needed. */
export function javascriptToolchain({ folder, timeout, keepsWarm }: Options): Toolchain {
  const runner = new Runner(folder, { timeout, spares: keepsWarm ? 2 : 0 });
  const advisor = new Advisor(keepsWarm);
  return {
    kindOf,
    isSource: (file) => isCode(file) || kindOf(file) === 'config',
    configs,
    crib: ({ properties }) =>
      ['cribs/tests.md', ...(properties ? ['cribs/properties.md'] : [])]
        .map((file) => readFileSync(new URL(file, import.meta.url), 'utf8'))
        .join('\n'),
    withLibraries: (starter) => withLibraries(starter, folder),
    program: async (file, { inspect }) => [
      process.execPath,
      await bundle(new URL('program/main.ts', import.meta.url)),
      inspect ? 'inspect' : 'run',
      file,
    ],
    begin: (request) => runner.begin({ ...request, kata: request.kata?.href }),
    advise: (files, round, onAdvice) =>
      advisor.ask(
        { folder, files, compilerOptions, settings: constraintSettings(round) },
        onAdvice,
      ),
    close() {
      advisor.close();
      return runner.close();
    },
  };
}
