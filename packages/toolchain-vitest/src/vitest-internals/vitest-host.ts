import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { relative } from 'node:path';
import { Writable } from 'node:stream';
import { namePattern, type Problem } from '@kata/toolchain';
import pLimit from 'p-limit';
import { mergeConfig, normalizePath, type UserConfig } from 'vite';
import {
  createVitest,
  type PoolWorker,
  type TestProject,
  type TestRunResult,
  type Vitest,
} from 'vitest/node';
import { isGlobalsSetUp } from '../compatibility/plugin.ts';
import { poolName } from './warm-up-order.ts';
import { staysValid, workbenchPlugin, type Save } from '../vite/workbench-plugin.ts';

interface Request {
  readonly save: Save;
  readonly files: readonly string[];
  /** Called once for each file. */
  readonly lease: () => PoolWorker;
}

/** What holds unless the workbench's config says otherwise. */
const defaults: UserConfig = {
  test: {
    allowOnly: true,
    maxWorkers: availableParallelism(),
    // A worker has a deadline of its own, which also ends a loop that never yields.
    testTimeout: 0,
    hookTimeout: 0,
  },
};

/** One long-lived vitest, which runs each file in a worker that the request lends it. */
export class VitestHost {
  readonly #setUpInConfig: readonly string[];
  readonly #inTurn = pLimit(1);

  private constructor(
    private readonly vitest: Vitest,
    private readonly current: { request?: Request },
  ) {
    this.#setUpInConfig = this.project.config.setupFiles.filter((file) => !isGlobalsSetUp(file));
  }

  static async open(folder: string, settings: UserConfig): Promise<VitestHost> {
    const root = normalizePath(folder);
    const current: { request?: Request } = {};
    const request = (): Request => {
      if (!current.request) throw new Error('vitest asked for a save before its first run.');
      return current.request;
    };
    const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
    const vitest = await createVitest(
      'test',
      {
        root,
        config: false,
        watch: false,
        cache: false,
        reporters: [{}],
        pool: { name: poolName, createPoolWorker: () => request().lease() },
        disableConsoleIntercept: true,
      },
      {
        ...mergeConfig(defaults, settings),
        logLevel: 'silent',
        server: { watch: null, ws: false },
        plugins: [workbenchPlugin(root, () => current.request?.save), settings.plugins],
      },
      { stdout: nowhere, stderr: nowhere },
    );
    return new VitestHost(vitest, current);
  }

  get project(): TestProject {
    return this.vitest.getRootProject();
  }

  /** vitest would take it for a package. */
  missingSetUp(): Problem | undefined {
    const { root } = this.project.config;
    const path = this.#setUpInConfig.find(
      (each) => /\.[cm]?[jt]s$/.test(each) && !existsSync(each),
    );
    if (path === undefined) return undefined;
    return {
      message: `The vitest config names the set-up file ${relative(root, path)}, which does not exist.`,
    };
  }

  run(request: Request): Promise<TestRunResult> {
    return this.#inTurn(() => this.#runNow(request));
  }

  #forgetChanges(before: Save | undefined, now: Save): void {
    const prefix = `${this.project.config.root}/`;
    const isKept = staysValid(before, now);
    for (const { moduleGraph } of Object.values(this.project.vite.environments))
      for (const file of moduleGraph.fileToModulesMap.keys())
        if (file.startsWith(prefix) && !isKept(file.slice(prefix.length)))
          this.vitest.invalidateFile(file);
  }

  #runNow(request: Request): Promise<TestRunResult> {
    const path = (file: string): string => `${this.project.config.root}/${file}`;
    const before = this.current.request?.save;
    if (before !== request.save) this.#forgetChanges(before, request.save);
    this.current.request = request;

    // vitest keeps the results of earlier runs, those of deleted files too.
    this.vitest.state.filesMap.clear();
    this.vitest.state.idMap.clear();
    const { filter, acceptsSnapshots, setUp } = request.save;
    this.project.config.setupFiles = [...this.#setUpInConfig, ...setUp.map(path)];
    if (acceptsSnapshots) this.vitest.enableSnapshotUpdate();
    else this.vitest.resetSnapshotUpdate();
    const testNamePattern = filter?.name === undefined ? undefined : namePattern(filter.name);
    return this.vitest.runTestSpecifications(
      request.files.map((file) =>
        this.project.createSpecification(path(file), { testNamePattern }),
      ),
    );
  }
}
