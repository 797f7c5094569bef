import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const realKit = fileURLToPath(new URL('../../..', import.meta.url));

export interface Finished {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Options {
  /** The kit's folder. Only a command that stores nothing may run in the real one, the default. */
  readonly kit?: string;
  readonly input?: string | Uint8Array;
  readonly env?: NodeJS.ProcessEnv;
}

/** A program that is still running. */
export class Running {
  readonly finished: Promise<Finished>;
  stdout = '';
  stderr = '';
  #read = 0;

  constructor(readonly child: ChildProcessWithoutNullStreams) {
    child.stdout.setEncoding('utf8').on('data', (text: string) => (this.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => (this.stderr += text));
    // A command may refuse its input without reading all of it.
    child.stdin.on('error', () => undefined);
    this.finished = new Promise((resolve) => {
      child.on('close', (code) => resolve({ code, stdout: this.stdout, stderr: this.stderr }));
    });
  }

  /** The output that no wait has passed over yet. */
  get unread(): string {
    return this.stdout.slice(this.#read);
  }

  /** Waits for the next output that matches, and passes over all that came before it. */
  async next(pattern: RegExp, patience = 60_000): Promise<string> {
    const deadline = Date.now() + patience;
    while (Date.now() < deadline) {
      const match = pattern.exec(this.unread);
      if (match) {
        this.#read += match.index + match[0].length;
        return match[0];
      }
      const signal = AbortSignal.timeout(Math.max(0, deadline - Date.now()) + 1);
      await once(this.child.stdout, 'data', { signal }).catch(() => undefined);
    }
    throw new Error(`No ${String(pattern)} in:\n${this.unread}\n${this.stderr}`);
  }

  /** Waits for the next `--json` line of a type. */
  async nextJson(type: string): Promise<Record<string, unknown>> {
    return JSON.parse(await this.next(new RegExp(`\\{"type":"${type}".*\\n`))) as Record<
      string,
      unknown
    >;
  }

  /** Passes over all output so far. */
  skip(): void {
    this.#read = this.stdout.length;
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<Finished> {
    this.child.kill(signal);
    return this.finished;
  }
}

/** Starts what `pnpm kata:new free` starts, given `['kata:new', 'free']`. */
export function startCommand(
  words: readonly string[],
  { kit = realKit, env }: Options = {},
): Running {
  const [script = '', ...rest] = words;
  const launch = [join(kit, 'bin/kata.js'), script.replace('kata:', ''), ...rest];
  return new Running(
    spawn(process.execPath, launch, {
      cwd: kit,
      env: { ...outsideVitest(), INIT_CWD: kit, ...env },
    }),
  );
}

export function runCommand(words: readonly string[], options: Options = {}): Promise<Finished> {
  const { child, finished } = startCommand(words, options);
  child.stdin.end(options.input);
  return finished;
}

const outsideVitest = (): NodeJS.ProcessEnv =>
  Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(VITEST|TEST$|NODE_ENV$)/.test(name)),
  );
