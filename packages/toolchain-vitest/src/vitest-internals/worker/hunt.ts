import type { Adapter } from '@kata/laws';
import type { RuntimeRPC } from 'vitest';
import { solutionKey } from '../../jobs.ts';
import { importKata } from './import-kata.ts';
import { report } from './report.ts';
import { runPrivately, type Run } from './run.ts';

export function putBehindAdapter(solution: Adapter): void {
  Reflect.set(globalThis, Symbol.for(solutionKey), solution);
}

/** Runs a test file on each planted bug, and reports whether any of its tests fails. */
export async function hunt(run: Run, kata: string, skip: readonly string[]): Promise<void> {
  const { plantedBugs, solution } = await importKata(kata);
  const { default: fc } = await import('fast-check');
  // Nobody reads a failure's smallest case.
  fc.configureGlobal({ ...fc.readConfigureGlobal(), endOnFailure: true });
  const rejects = rejectsIn(run);
  const bugs = plantedBugs.filter(({ name }) => !skip.includes(name));
  for (const [index, { name, adapter }] of bugs.entries()) {
    report({ type: 'bug-started', name });
    report({ type: 'bug', name, caught: await rejects(adapter) });
    // A file that spoils its own second run would seem to catch every bug, so each needs a new worker.
    if (index === 0 && (await rejects(solution))) return;
  }
  report({ type: 'hunt-finished' });
}

function rejectsIn(run: Run): (solution: Adapter) => Promise<boolean> {
  const { resolve, resolveSnapshotPath } = run.state.rpc;
  const fetch = remembering(run.state.rpc.fetch);
  // One failure is enough.
  run.state.config.bail = 1;
  const getCountOfFailedTests = (): number => 0;

  return async (solution) => {
    putBehindAdapter(solution);
    let failed = false;
    const onTaskUpdate: RuntimeRPC['onTaskUpdate'] = (updates) => {
      failed ||= updates.some(
        ([, result]) => result?.state === 'fail' && result.errors?.some(isRealFailure),
      );
      return Promise.resolve();
    };
    await runPrivately(run, {
      fetch,
      resolve,
      resolveSnapshotPath,
      onTaskUpdate,
      getCountOfFailedTests,
    });
    return failed;
  };
}

const isRealFailure = ({ message }: { message: string }): boolean =>
  !/^No test (suite )?found/.test(message);

function remembering(fetch: RuntimeRPC['fetch']): RuntimeRPC['fetch'] {
  const fetched = new Map<string, ReturnType<RuntimeRPC['fetch']>>();
  return (id, ...rest) => {
    const module = fetched.get(id) ?? fetch(id, ...rest);
    fetched.set(id, module);
    return module;
  };
}
