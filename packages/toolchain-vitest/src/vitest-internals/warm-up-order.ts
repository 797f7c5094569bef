import type { TestProject } from 'vitest/node';
import type { Order, WarmUp } from '../jobs.ts';

export const poolName = 'kata';

/** Plays vitest's part in a short run, since vitest itself would make a save wait behind it. */
export function warmUpOrder(project: TestProject, warmUp: WarmUp): Order {
  const environment = { name: 'node', options: null };
  const files = [{ filepath: `${project.config.root}/warm-up.js` }];
  // None of the pair's own files is run yet.
  const config = {
    ...project.serializedConfig,
    ...{ setupFiles: [], snapshotSerializers: [], runner: undefined, diff: undefined },
    ...{ snapshotEnvironment: undefined, testNamePattern: undefined },
  };
  const request = { __vitest_worker_request__: true, options: {}, traces: { enabled: false } };
  return {
    job: { type: 'warm-up', ...warmUp },
    start: { ...request, type: 'start', context: { environment, config, pool: poolName } },
    run: { ...request, type: 'run', context: { environment, files, providedContext: {} } },
  };
}
