import { existsSync, statSync } from 'node:fs';
import { readFolder, readText, removeTree } from '@kata/store';
import {
  broken,
  Copy,
  withFilter,
  type RunRequest,
  type ToolchainOptions,
  type Verdict,
} from '@kata/toolchain';
import pLimit from 'p-limit';
import type { Language } from '../language/language.ts';
import { fill, type Placeholders } from '../language/placeholders.ts';
import { Child } from '../processes/child.ts';
import { buildLimit } from '../processes/reply.ts';
import { filesToTest } from './files-to-test.ts';
import { withoutFolder } from './problems.ts';
import { toVerdict } from './to-verdict.ts';

/** Runs a language's tests on one snapshot after another. */
export class TestCommand {
  readonly copy: Copy;
  readonly #inTurn = pLimit(1);
  #child?: Child;
  /** The round in which a run has last come to its end. */
  #built?: string;
  #isClosed = false;

  constructor(
    private readonly language: Language,
    private readonly needs: Placeholders,
    private readonly options: ToolchainOptions,
  ) {
    this.copy = new Copy('tests', options);
  }

  run(request: RunRequest, signal: AbortSignal): Promise<Verdict> {
    return this.#inTurn(() => this.#run(request, signal));
  }

  close(): Promise<void> {
    this.#isClosed = true;
    this.#child?.kill();
    return this.#inTurn(() => this.copy.close());
  }

  get #folder(): string {
    return this.copy.path;
  }

  get #report(): string {
    return `${this.copy.path}.report`;
  }

  async #run(request: RunRequest, signal: AbortSignal): Promise<Verdict> {
    signal.throwIfAborted();
    const { test, title, isOwnCommand } = this.language;
    const { name = '', files = [] } = request.filter ?? {};
    if ((name && !test.warm && !test.filter) || (files.length > 0 && isOwnCommand))
      return broken({
        message: `The kit cannot choose among the tests of ${title}. Run them all.`,
      });

    await this.copy.hold(filesToTest(request, this.language), request);
    signal.throwIfAborted();
    removeTree(this.#report);
    if (this.#child?.options.cwd !== this.#folder) this.#child?.kill();
    const [limit, each] = this.#limits(request);
    const child = this.#child?.isAlive ? this.#child : this.#start(name);
    const reply = await child.ask(test.warm ? name.replaceAll('\n', ' ') : undefined, {
      limit,
      each: { running: test.running, limit: each },
      signal,
    });
    // After the verdict has been shown, since starting a process takes a moment.
    if (test.warm && this.options.keepsWarm) setImmediate(() => this.#startSpare());
    signal.throwIfAborted();
    this.#built = request.round ?? '';

    const verdict = toVerdict(this.language, {
      ...reply,
      output: withoutFolder(reply.output, this.#folder),
      reports: this.#reports()?.map((text) => withoutFolder(text, this.#folder)),
      files: request.files,
      limit: reply.running === undefined ? limit : each,
    });
    return withFilter(this.copy.asInWorkbench(verdict), request);
  }

  /** For the whole command, and for each test. Where no line tells a build from a test, the first run counts as a build. */
  #limits({ round = '' }: RunRequest): [number, number] {
    const [{ running, seconds }, { timeout }] = [this.language.test, this.options];
    const each = timeout ?? seconds * 1000;
    const isBuilding = running.length > 0 || (this.#built !== round && timeout === undefined);
    return [isBuilding ? Math.max(buildLimit, each) : each, each];
  }

  #startSpare(): void {
    if (!this.#isClosed && !this.#child?.isAlive) this.#start('');
  }

  #start(name: string): Child {
    const { test, env } = this.language;
    const pattern = name.replace(/[^\w\s]/g, '\\$&');
    const values = {
      ...this.needs,
      build: this.#folder,
      report: this.#report,
      name,
      lowercase: name.toLowerCase(),
      pattern,
    };
    const command =
      typeof test.command === 'string'
        ? test.command
        : fill([...test.command, ...((name && test.filter) || [])], values);
    return (this.#child = new Child(command, { cwd: this.#folder, env, isWarm: test.warm }));
  }

  /** A command may make `{report}` a file, or a folder of them. */
  #reports(): string[] | undefined {
    const report = this.#report;
    if (!String(this.language.test.command).includes('{report}')) return undefined;
    if (!existsSync(report)) return [];
    if (statSync(report).isFile()) return [readText(report)];
    return Object.entries(readFolder(report)).flatMap(([file, text]) =>
      /\.(xml|tap)$/.test(file) ? [text] : [],
    );
  }
}
