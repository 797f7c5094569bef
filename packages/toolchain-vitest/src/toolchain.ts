import { bundle } from '@kata/bundle';
import { isCode, kindOf } from '@kata/constraints/file-kinds';
import type { Toolchain, ToolchainOptions } from '@kata/toolchain';
import { Advisor } from './advice/advisor.ts';
import { compilerOptions, configs, constraintSettings } from './configs.ts';
import { withLibraries } from './libraries.ts';
import { besideOwn } from './own-configs.ts';
import { openRunner } from './runner.ts';

/** The toolchain for TypeScript and JavaScript. It starts each process when it is first needed. */
export function javascriptToolchain(options: ToolchainOptions): Toolchain {
  const { folder, keepsWarm = false } = options;
  const runner = openRunner(options);
  const advisor = new Advisor(keepsWarm);
  return {
    kindOf,
    isSource: (file) => isCode(file) || kindOf(file) === 'config',
    holdsSnapshots: (text) => text.includes('InlineSnapshot('),
    declaresTests: (file, read) =>
      isCode(file) && kindOf(file) === 'test' && /\b(describe|it|test)\s*[.(]/.test(read()),
    output: ['node_modules/', '/coverage/', '/.nyc_output/', '/.eslintcache', '*.tsbuildinfo'],
    libraries: ['node_modules'],
    configs: (round) => besideOwn(configs(round), round),
    withLibraries: (starter) => withLibraries(starter, folder),
    program: async (file, { inspect }) => [
      process.execPath,
      await bundle(new URL('program/main.ts', import.meta.url)),
      inspect ? 'inspect' : 'run',
      file,
    ],
    begin: runner.begin,
    advise: (files, round, onAdvice, isNeeded) =>
      advisor.ask(
        { folder, files, compilerOptions, settings: constraintSettings(round) },
        onAdvice,
        isNeeded,
      ),
    close() {
      advisor.close();
      return runner.close();
    },
  };
}
