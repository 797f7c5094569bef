import type { WorkerGlobalState } from 'vitest';
import { note } from '../../supervision/watchdog.ts';

/** Notes each test just before it runs, so that the host can name one that never ends. */
export function noteTests(state: WorkerGlobalState): void {
  let current = state.current;
  Object.defineProperty(state, 'current', {
    get: () => current,
    set(task: typeof current) {
      current = task;
      if (task) note(task.type === 'test' ? `The test "${task.fullTestName}"` : task.file.name);
    },
  });
}
