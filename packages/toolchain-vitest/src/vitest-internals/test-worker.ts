import type { TestProject } from 'vitest/node';
import type { WarmUp } from '../jobs.ts';
import { Supervised } from '../supervision/supervised.ts';

export const poolName = 'kata';
export const megabytesPerRun = 512;

/** The host's end of a worker process. */
export class TestWorker extends Supervised {
  /** Settles once the worker can take a job without delay, or has died. */
  readonly ready: Promise<unknown>;

  constructor(entry: string, project: TestProject, warmUp: WarmUp) {
    super(entry, {
      megabytes: megabytesPerRun,
      nodeFlags: ['--experimental-import-meta-resolve', ...project.config.execArgv],
      env: { NO_COLOR: '1', FORCE_COLOR: '0' },
    });
    this.ready = this.#warmUp(project, warmUp);
  }

  /** Plays vitest's part in a short run, since vitest itself would make a save wait behind it. */
  async #warmUp(project: TestProject, warmUp: WarmUp): Promise<void> {
    const environment = { name: 'node', options: null };
    const files = [{ filepath: `${project.config.root}/warm-up.js` }];
    // None of the pair's own files is run yet.
    const config = {
      ...project.serializedConfig,
      ...{ setupFiles: [], snapshotSerializers: [], runner: undefined, diff: undefined },
      ...{ snapshotEnvironment: undefined, testNamePattern: undefined },
    };
    this.send({ job: { type: 'warm-up', ...warmUp } });
    await this.#ask('started', {
      type: 'start',
      options: {},
      traces: { enabled: false },
      context: { environment, config, pool: poolName },
    });
    await this.#ask('testfileFinished', {
      type: 'run',
      context: { environment, files, providedContext: {} },
    });
  }

  #ask(answerType: string, request: object): Promise<unknown> {
    this.send({ __vitest_worker_request__: true, ...request });
    return new Promise((resolve) => {
      const listen = ({ type }: { type?: string }): void => {
        if (type === answerType) resolve(this.child.off('message', listen));
      };
      this.child.on('message', listen);
      void this.death.then(resolve);
    });
  }
}
