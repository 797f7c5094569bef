import { Copy, type Contents, type RunRequest, type ToolchainOptions } from '@kata/toolchain';
import pLimit from 'p-limit';
import type { Language } from '../language/language.ts';
import { fill, type Placeholders } from '../language/placeholders.ts';
import { Child } from './child.ts';

/** A copy of the workbench, and the one process that runs in it. */
export class Runner {
  readonly copy: Copy;
  /** A run that was cancelled must be over before the copy is changed for the next. */
  readonly inTurn = pLimit(1);
  #child?: Child;
  #needs?: Placeholders;

  constructor(
    purpose: 'tests' | 'adapter',
    readonly language: Language,
    readonly options: ToolchainOptions,
    private readonly findNeeds: () => Promise<Placeholders>,
  ) {
    this.copy = new Copy(purpose, options);
  }

  get child(): Child | undefined {
    return this.#child?.isAlive ? this.#child : undefined;
  }

  async hold(contents: Contents, request: RunRequest): Promise<void> {
    request.signal.throwIfAborted();
    this.#needs = await this.findNeeds();
    await this.copy.hold(contents, request);
    if (this.#child?.options.cwd !== this.copy.path) this.#child?.kill();
    request.signal.throwIfAborted();
  }

  start(command: string | readonly string[], isWarm: boolean, more?: Placeholders): Child {
    const cwd = this.copy.path;
    const values = { ...this.#needs, build: cwd, workbench: this.options.folder, ...more };
    const words = typeof command === 'string' ? command : fill(command, values);
    return (this.#child = new Child(words, { cwd, env: this.language.env, isWarm }));
  }

  close(): Promise<void> {
    this.#child?.kill();
    return this.inTurn(() => {
      this.#child?.kill();
      this.copy.close();
    });
  }
}
