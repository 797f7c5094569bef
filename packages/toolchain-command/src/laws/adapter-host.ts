import { join } from 'node:path';
import { readFolder } from '@kata/store';
import {
  Copy,
  type Contents,
  type Problem,
  type RunRequest,
  type ToolchainOptions,
} from '@kata/toolchain';
import pLimit from 'p-limit';
import type { AdapterDefinition } from '../language/definition.ts';
import { fileKinds } from '../language/file-kinds.ts';
import type { Language } from '../language/language.ts';
import { matches } from '../language/matches.ts';
import { fill, type Placeholders } from '../language/placeholders.ts';
import { Child } from '../processes/child.ts';
import { buildLimit, howItEnded, type Reply } from '../processes/reply.ts';
import { decoded } from '../verdict/files-to-test.ts';
import { errorsIn, shown, withoutFolder } from '../verdict/problems.ts';
import type { Answer, Exports } from './protocol.ts';

export type Loaded = { readonly exports: Exports } | { readonly problem: Problem };

const loading = [/^@kata running/gm];

/** The process in which the pair's adapter answers calls. It is started again after a crash. */
export class AdapterHost {
  readonly #inTurn = pLimit(1);
  readonly #copy: Copy;
  #child?: Child;
  #loaded?: { readonly request: RunRequest; readonly exports: Exports };

  constructor(
    private readonly language: Language & { readonly adapter: AdapterDefinition },
    private readonly needs: Placeholders,
    /** Milliseconds for loading the adapter, and for a call. */
    private readonly limit: number,
    options: ToolchainOptions,
  ) {
    this.#copy = new Copy('adapter', options);
  }

  load(request: RunRequest, signal: AbortSignal): Promise<Loaded> {
    return this.#inTurn(() => this.#load(request, signal));
  }

  call(request: RunRequest, call: readonly unknown[], signal: AbortSignal): Promise<Answer> {
    return this.#inTurn(async () => {
      const loaded = await this.#load(request, signal);
      if ('problem' in loaded) return { error: loaded.problem.message };
      const { limit } = this;
      const reply = await this.#child?.ask(JSON.stringify(call), { limit, signal });
      if (reply?.answer) return JSON.parse(withoutFolder(reply.answer, this.#copy.path)) as Answer;
      return { error: `Your code ${howItEnded(reply?.ending ?? 'killed', limit)}` };
    });
  }

  close(): Promise<void> {
    this.#child?.kill();
    return this.#inTurn(() => this.#copy.close());
  }

  async #load(request: RunRequest, signal: AbortSignal): Promise<Loaded> {
    signal.throwIfAborted();
    const { build, command, warm } = this.language.adapter;
    const isBuilt = this.#loaded?.request === request;
    if (isBuilt && this.#loaded && this.#child?.isAlive) return this.#loaded;

    this.#loaded = undefined;
    if (!warm) this.#child?.kill();
    if (!isBuilt) await this.#copy.hold(this.#filesToLoad(request), request);
    signal.throwIfAborted();
    if (this.#child?.options.cwd !== this.#copy.path) this.#child?.kill();
    if (build && !isBuilt) {
      const reply = await this.#start(build).ask(undefined, { limit: buildLimit, signal });
      if (reply.code !== 0) return { problem: this.#whyNotLoaded(reply, request) };
    }
    signal.throwIfAborted();
    const child = this.#child?.isAlive ? this.#child : this.#start(command);
    const each = { running: loading, limit: this.limit };
    const reply = await child.ask('load', { limit: buildLimit, each, signal });
    if (!reply.answer) return { problem: this.#whyNotLoaded(reply, request) };

    const exports = JSON.parse(reply.answer) as Exports | { error: string };
    if ('error' in exports) return { problem: { message: exports.error } };
    this.#loaded = { request, exports };
    return { exports };
  }

  #start(command: readonly string[]): Child {
    const [{ env, adapter }, cwd] = [this.language, this.#copy.path];
    const words = fill(command, { ...this.needs, build: cwd });
    return (this.#child = new Child(words, { cwd, env, isWarm: adapter.warm }));
  }

  /** The pair's files, and any host that must be compiled with them. */
  #filesToLoad(request: RunRequest): Contents {
    const { adapter, folder, files } = this.language;
    const kinds = fileKinds(this.language);
    const text = request.files.get(files.adapter ?? '') ?? '';
    const filledIn = (host: string): string =>
      host.replace(/KATA_([A-Z]+)/g, (_, name: string) =>
        matches(adapter.reads[name.toLowerCase()] ?? [], text)
          .map((groups) => groups.name)
          .join(' '),
      );
    const host = adapter.host ? readFolder(join(folder, adapter.host)) : {};
    return new Map([
      ...[...decoded(request, this.language)].filter(
        ([file]) => !(adapter.withoutTests && kinds.declaresTests(file)),
      ),
      ...Object.entries(host).map(
        ([file, each]) => [file, { bytes: Buffer.from(filledIn(each)) }] as const,
      ),
    ]);
  }

  #whyNotLoaded(reply: Reply, { files }: RunRequest): Problem {
    const output = withoutFolder(reply.output, this.#copy.path);
    const [error] = errorsIn(output, this.language, files);
    const ending = `Loading it ${howItEnded(reply.ending, this.limit)}`;
    return error ?? { message: (reply.ending === 'finished' && shown(output).trim()) || ending };
  }
}
