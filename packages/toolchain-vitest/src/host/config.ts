import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { vitestConfigs } from '@kata/constraints/file-kinds';
import {
  createFilter,
  loadConfigFromFile,
  normalizePath,
  type PluginOption,
  type UserConfig,
} from 'vite';
import { configDefaults } from 'vitest/config';
import { compatibility, compatibilityName } from '../compatibility/plugin.ts';

/** The workbench's vitest config, as the watcher follows it. */
export interface Config {
  readonly settings: UserConfig;
  /** The files that it is made from, by their paths from the workbench. */
  readonly files: readonly string[];
  /** One for each setting that the kit overrules. */
  readonly warnings: readonly string[];
  /** Picks the files to run, from all the files and those that hold tests. */
  readonly choose: (all: readonly string[], withTests: readonly string[]) => string[];
}

type TestSettings = NonNullable<UserConfig['test']>;

const ownWorkers = 'the kit keeps test files apart itself';
const ownScreen = 'the kit shows the results itself';

/** The settings that the kit cannot follow, each with the value that does no harm, and the reason. */
const overruled: { [Name in keyof TestSettings]?: readonly [harmless: unknown, reason: string] } = {
  pool: ['forks', ownWorkers],
  isolate: [true, ownWorkers],
  browser: [undefined, ownWorkers],
  projects: [undefined, 'the workbench is one project'],
  root: ['.', 'the workbench is one project'],
  reporters: ['default', ownScreen],
  coverage: [undefined, ownScreen],
  typecheck: [undefined, 'types are advice, and leave the verdict alone'],
  passWithNoTests: [false, 'green needs a test that passes'],
  // To bail, vitest cancels its pool. That loses failures, and never ends if a worker then dies.
  bail: [0, 'the verdict needs the result of every test'],
};

export const findConfig = (folder: string): string | undefined =>
  vitestConfigs.find((file) => existsSync(join(folder, file)));

export async function loadConfig(
  folder: string,
  file: string | undefined,
  timeout: number,
): Promise<Config> {
  const { config = {}, dependencies = [] } =
    (file &&
      (await loadConfigFromFile(
        { command: 'serve', mode: 'test' },
        join(folder, file),
        folder,
        'silent',
      ))) ||
    {};
  const test = config.test ?? {};
  const followed = Object.entries(test).filter(([name]) => !(name in overruled));
  return {
    settings: {
      ...config,
      plugins: await withCompatibility(config),
      test: Object.fromEntries(followed),
    },
    files: [dependencies, test.globalSetup ?? []]
      .flat()
      .map((path) => normalizePath(relative(folder, resolve(folder, path)))),
    warnings: overruledIn(test, timeout).map(
      (what) => `The kit overrules ${what} in ${String(file)}.`,
    ),
    choose: (all, withTests) => {
      const matches = createFilter(test.include, test.exclude ?? configDefaults.exclude, {
        resolve: folder,
      });
      return (test.include ? all : withTests).filter((each) => matches(join(folder, each)));
    },
  };
}

/** The starter's config has this plugin, and the pair's own may not. */
async function withCompatibility({ plugins = [] }: UserConfig): Promise<PluginOption[]> {
  const own = await Promise.all(plugins.map(async (each) => each));
  const others = own.filter((each) => !(each && 'name' in each && each.name === compatibilityName));
  return [await compatibility({ readsDisk: false }), ...others];
}

export function overruledIn(test: TestSettings, timeout: number): string[] {
  const isHarmless = (value: unknown, harmless: unknown): boolean =>
    value === undefined ||
    (harmless === undefined && !Array.isArray(value)
      ? !(value as { enabled?: boolean }).enabled
      : JSON.stringify([value].flat()) === JSON.stringify([harmless]));
  const tooLong = (['testTimeout', 'hookTimeout'] as const)
    .filter((name) => (test[name] ?? 0) > timeout)
    .map((name) => `${name} (a test file gets ${timeout / 1000} s, and --timeout changes that)`);
  return Object.entries(overruled)
    .filter(([name, [harmless]]) => !isHarmless(test[name as keyof TestSettings], harmless))
    .map(([name, [, reason]]) => `${name} (${reason})`)
    .concat(tooLong);
}
