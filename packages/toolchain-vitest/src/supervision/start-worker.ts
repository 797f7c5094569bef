import { Supervised } from './supervised.ts';

export const megabytesPerRun = 512;

/** Starts a process for the pair's code. */
export const startWorker = (entry: string, nodeFlags: readonly string[]): Supervised =>
  new Supervised(entry, {
    megabytes: megabytesPerRun,
    nodeFlags: ['--experimental-import-meta-resolve', ...nodeFlags],
    env: { NO_COLOR: '1', FORCE_COLOR: '0' },
  });
