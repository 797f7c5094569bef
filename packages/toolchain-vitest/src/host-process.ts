import { statSync } from 'node:fs';
import { bundle } from '@kata/bundle';
import { kindOf } from '@kata/constraints/file-kinds';
import { describeEnding, type Files, type Problem } from '@kata/toolchain';
import type { Call, FromHost, HostOptions, Reply, ToHost } from './protocol.ts';
import { Supervised, type Death } from './supervision/supervised.ts';
import { v8Flags } from './supervision/v8-flags.ts';

const megabytes = 1024;
/** On top of the time limit, for starting a process on a busy laptop. */
const slack = 30_000;
const configLimit = 10_000;

const idOf = (path: string): bigint | undefined =>
  statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

/** The watcher's end of the process that holds vitest. The pair's config runs there, and may hang or exit. */
export class HostProcess {
  readonly #started: Promise<Supervised>;
  readonly #folderId: bigint | undefined;
  #onReply?: (reply: Reply) => void;
  #configFile?: string;
  /** Unknown until the config has loaded. */
  #configFiles?: readonly string[];
  #problem?: Problem;

  constructor(
    private readonly options: HostOptions,
    private readonly firstFiles: Files,
  ) {
    this.#folderId = idOf(options.folder);
    this.#started = bundle(new URL('host/main.ts', import.meta.url)).then((entry) => {
      const nodeFlags = options.keepsWarm ? v8Flags.forManySaves : v8Flags.forOneSave;
      const host = new Supervised(entry, { megabytes, nodeFlags });
      host.child.on('message', (message: FromHost) => this.#hear(message, host));
      void host.death.then((death) => this.#fail(this.#explain(death)));
      return host;
    });
    this.send({ type: 'open', options });
  }

  /** Whether it is alive, stands in this very folder, and has the config that these files have. */
  canRun(files: Files, folder: string): boolean {
    const isConfig = (file: string): boolean =>
      (kindOf(file) === 'config' && !file.startsWith('eslint.')) ||
      this.#configFiles?.includes(file) === true;
    return (
      !this.#problem &&
      idOf(folder) === this.#folderId &&
      [...files.keys(), ...this.firstFiles.keys()]
        .filter(isConfig)
        .every((file) => files.get(file) === this.firstFiles.get(file))
    );
  }

  send(message: ToHost): void {
    this.#started.then(
      (host) => host.send(message),
      (error: unknown) => this.#fail({ message: `vitest did not start: ${String(error)}` }),
    );
  }

  ask(call: Call): Promise<Reply> {
    if (this.#problem) return Promise.resolve({ problem: this.#problem });
    this.send({ type: 'call', call });
    return new Promise((resolve) => (this.#onReply = resolve));
  }

  /** Its workers end with it. */
  async close(): Promise<void> {
    const host = await this.#started;
    host.kill();
    await host.death;
  }

  #hear(message: FromHost, host: Supervised): void {
    if (message.type === 'loading-config') this.#configFile = message.file;
    if (message.type === 'config-loaded') this.#configFiles = message.configFiles;
    if (message.type === 'config-failed') this.#fail(message.problem);
    if (message.type === 'reply') this.#answer(message.reply);
    host.allow(this.#onReply ? this.#patience : Infinity);
  }

  /** How long the host may be silent while an answer is due. */
  get #patience(): number {
    const { timeout } = this.options;
    return this.#isLoadingConfig ? Math.max(timeout, configLimit) : timeout + slack;
  }

  get #isLoadingConfig(): boolean {
    return this.#configFile !== undefined && !this.#configFiles;
  }

  #explain({ cause }: Death): Problem {
    const what = describeEnding(cause, { milliseconds: this.#patience, megabytes });
    if (this.#isLoadingConfig) return { message: `The config ${what}`, file: this.#configFile };
    return { message: `vitest, or a plugin or global set-up in its config, ${what}` };
  }

  #fail(problem: Problem): void {
    this.#answer({ problem: (this.#problem ??= problem) });
  }

  #answer(reply: Reply): void {
    this.#onReply?.(reply);
    this.#onReply = undefined;
  }
}
