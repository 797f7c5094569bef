import { defineConfig } from 'vitest/config';
import shared from '../../vitest.config.ts';

export default defineConfig({
  test: {
    ...shared.test,
    include: [],
    isolate: true,
    // Much of a system test is waiting.
    maxWorkers: 3,
    // `check` adds up every tests.json, and these tests are no part of it.
    reporters: ['default', ['json', { outputFile: '.turbo/slow-tests.json' }]],
    projects: [
      {
        extends: true,
        test: {
          name: 'system',
          include: ['src/!(installs|windows)/**/*.test.ts', 'src/*.test.ts'],
        },
      },
      { extends: true, test: { name: 'installs', include: ['src/installs/*.test.ts'] } },
      {
        extends: true,
        // Under Wine, the kit's own packages are found by these paths, and the tests share one kit.
        resolve: { tsconfigPaths: true },
        test: {
          name: 'windows',
          // Some quick tests show their fault only on Windows' disk.
          include: ['src/windows/*.test.ts', '../workbench/src/files/{disks,folder-watch}.test.ts'],
          maxWorkers: 1,
        },
      },
    ],
  },
});
