import { isDeepStrictEqual } from 'node:util';
import { Copy, namedBy } from '@kata/toolchain';
import type { Contents, RunRequest, ToolchainOptions } from '@kata/toolchain';
import pLimit from 'p-limit';
import type { Language } from '../language/language.ts';
import { fill, type Placeholders } from '../language/placeholders.ts';
import { Child } from './child.ts';
import { findNeeds } from './find-needs.ts';

/** A copy of the workbench, and the one process that runs in it. */
export class Runner {
  readonly copy: Copy;
  /** A run that was cancelled must be over before the copy is changed for the next. */
  readonly inTurn = pLimit(1);
  #child?: Child;
  #needs?: { readonly basis: string; readonly found: Placeholders };

  constructor(
    purpose: 'tests' | 'adapter',
    readonly language: Language,
    readonly options: ToolchainOptions,
  ) {
    this.copy = new Copy(purpose, options);
  }

  get child(): Child | undefined {
    return this.#child?.isAlive ? this.#child : undefined;
  }

  async hold(contents: Contents, request: RunRequest): Promise<void> {
    const { language, copy, options } = this;
    request.signal.throwIfAborted();
    await copy.hold(contents, request);
    // Which programs a project needs may depend on its configs and its libraries.
    const isConfig = namedBy(language.files.config);
    const configs = [...request.files].filter(([file]) => isConfig(file));
    const basis = JSON.stringify([copy.path, configs, request.libraries]);
    if (this.#needs?.basis !== basis) {
      const found = await findNeeds(language, { build: copy.path, workbench: options.folder });
      if (!isDeepStrictEqual(found, this.#needs?.found)) this.#child?.kill();
      this.#needs = { basis, found };
    }
    request.signal.throwIfAborted();
  }

  start(command: string | readonly string[], isSlowToStart: boolean, more?: Placeholders): Child {
    const [cwd, { env, test }] = [this.copy.path, this.language];
    const values = { ...this.#needs?.found, ...more };
    const words = typeof command === 'string' ? command : fill(command, values);
    return (this.#child = new Child(words, { cwd, env, megabytes: test.megabytes, isSlowToStart }));
  }

  close(): Promise<void> {
    this.#child?.kill();
    return this.inTurn(() => {
      this.#child?.kill();
      this.copy.close();
    });
  }
}
