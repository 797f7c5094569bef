import type { Settings } from '@kata/constraints';
import { kindOf } from '@kata/constraints/file-kinds';
import type { RoundSettings } from '@kata/toolchain';
import { projectFiles } from './project-files.ts';

export const compilerOptions = {
  target: 'ES2023',
  lib: ['ES2023'],
  types: ['node'],
  module: 'Preserve',
  moduleDetection: 'force',
  allowImportingTsExtensions: true,
  allowJs: true,
  noEmit: true,
  skipLibCheck: true,
  strict: true,
};

/** What the constraints need to know of a round. The starter's own comments are not the pair's talk. */
export function constraintSettings({ rules, starter }: RoundSettings): Settings {
  const { lines, statements, fields, 'file-lines': fileLines } = rules.thresholds;
  const allowedComments = Object.entries(starter)
    .filter(([file]) => kindOf(file) === 'test')
    .flatMap(([, text]) => text.match(/(?<=\/\/ ).*/g) ?? []);
  return {
    constraints: rules.constraints,
    thresholds: { lines, statements, fields, 'file-lines': fileLines },
    allowedComments,
  };
}

const json = (value: object): string => JSON.stringify(value, undefined, 2);

/** With these, an editor and stock vitest and eslint see what the watcher sees. */
export const configs = (round: RoundSettings): Record<string, string> => ({
  ...projectFiles(),
  'tsconfig.json': `${json({
    compilerOptions,
    files: ['../../packages/runner/editor/globals.d.ts'],
    include: ['**/*'],
    exclude: ['*.config.js'],
  })}\n`,
  'vitest.config.js': `import { jestAndMocha } from '../../packages/runner/editor/vitest-plugin.js';

export default {
  // Tests that import nothing, CommonJS, and any name for a test file.
  plugins: [jestAndMocha()],
  cacheDir: '../../node_modules/.cache/workbench',
  // Your own settings go here, such as setupFiles. The watcher follows them.
  test: {},
};
`,
  'eslint.config.js': `// Lets an editor underline what the watcher reports. The watcher itself does not read this file.
import { load } from '../../packages/bundle/src/index.js';

const plugin = new URL('../../packages/constraints/src/index.ts', import.meta.url);
const { workbenchConfig } = await load(plugin);

export default workbenchConfig(import.meta.dirname, ${json(constraintSettings(round))});
`,
});
