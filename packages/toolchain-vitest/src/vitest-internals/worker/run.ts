import { vi, type RuntimeRPC, type WorkerGlobalState } from 'vitest';
import { runBaseTests } from 'vitest/worker';
import { forgetRequired } from '../../compatibility/require.ts';
import { noteTests } from './note-tests.ts';

/** What vitest hands a worker for one run. */
export interface Run {
  readonly state: WorkerGlobalState;
  readonly traces: Parameters<typeof runBaseTests>[2];
}

const runTests = ({ state, traces }: Run): Promise<void> => runBaseTests('run', state, traces);

export function testFile(run: Run): Promise<void> {
  noteTests(run.state);
  return runTests(run);
}

/** Sets vitest up to import a module as it would for a test, and runs nothing. */
export const prepareToImport = ({ state, traces }: Run): Promise<void> =>
  runTests({ state: { ...state, ctx: { ...state.ctx, files: [] } }, traces });

type Calls = {
  readonly [Name in keyof RuntimeRPC]?: (...parameters: Parameters<RuntimeRPC[Name]>) => unknown;
};

/** A run that makes only the given calls to the host, which so hears of no results. Another can follow. */
export async function runPrivately({ state, traces }: Run, calls: Calls): Promise<void> {
  state.rpc = new Proxy({} as WorkerGlobalState['rpc'], {
    get: (_, name: keyof RuntimeRPC) => calls[name] ?? (() => Promise.resolve()),
  });
  await runTests({ state, traces });

  vi.useRealTimers().unstubAllGlobals().unstubAllEnvs().resetModules();
  forgetRequired();
}
