import type { ChildProcess } from 'node:child_process';
import { Deadline, type Ending } from '@kata/toolchain';
import { matches } from '../language/matches.ts';
import { killTree } from './kill-tree.ts';
import { MemoryLimit } from './memory-limit.ts';
import { Output } from './output.ts';
import { tellReaper } from './reaper.ts';
import { megabytesOfOutput, type Reply } from './reply.ts';
import { start } from './start.ts';

interface Limits {
  /** Milliseconds from the request. */
  readonly limit: number;
  /** A line that says a test has begun, and the milliseconds that it then has. */
  readonly each?: { readonly running: readonly RegExp[]; readonly limit: number };
  readonly signal?: AbortSignal;
}

interface Options {
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** The memory that it, and each process that it starts, may use. */
  readonly megabytes: number;
  /** A process that is slow to start is given a moment to finish a request that is called off. */
  readonly isSlowToStart?: boolean;
}

const moment = 1000;

/** A process that may hang, crash, or print or grow without end. It takes one request at a time. */
export class Child {
  isAlive = true;
  readonly #process: ChildProcess;
  readonly #output = new Output((line, isWhole) => this.#onLine?.(line, isWhole));
  readonly #deadline = new Deadline(() => this.kill('timeout'));
  readonly #memory?: MemoryLimit;
  #killedFor?: Ending;
  #onLine?: (line: string, isWhole: boolean) => void;
  #onEnd?: (end: Pick<Reply, 'ending' | 'code'>) => void;

  constructor(
    command: string | readonly string[],
    private readonly options: Options,
  ) {
    const { pid, stdin, stdout, stderr } = (this.#process = start(command, options));
    if (pid) tellReaper({ pid, isAlive: true });
    if (pid) this.#memory = new MemoryLimit(pid, options.megabytes, () => this.kill('memory'));
    stdin?.on('error', () => undefined);
    this.#listen('stdout');
    this.#listen('stderr');

    this.#process
      .on('error', ({ message }) => {
        this.#output.add('stderr', message);
        this.#end('not-started');
      })
      .on('exit', () => {
        this.kill();
        // A daemon that has left the group may hold the pipes open for good.
        setTimeout(() => [stdout, stderr].map((stream) => stream?.destroy()), moment).unref();
      })
      .on('close', (code) => this.#end(code === null ? 'killed' : 'finished', code ?? undefined));
  }

  /** Sends a line, or else ends the input. The reply comes with `@kata done`, `@kata answer` or the process's end. */
  async ask(request: string | undefined, { limit, each, signal }: Limits): Promise<Reply> {
    let running: string | undefined;
    const callOff = (): void => {
      if (!this.options.isSlowToStart) this.kill();
      else if (running !== undefined || !each) this.#deadline.allow(moment);
    };
    signal?.addEventListener('abort', callOff);
    this.#deadline.allow(limit);
    this.#memory?.watch();
    if (request === undefined) this.#process.stdin?.end();
    else this.#process.stdin?.write(`${request}\n`);

    const end = await new Promise<Omit<Reply, 'output'>>((resolve) => {
      this.#onEnd = resolve;
      this.#onLine = (line, isWhole) => {
        const [begun] = matches(each?.running ?? [], line);
        if (begun && each) {
          running = begun.name?.trim() ?? '';
          this.#deadline.allow(signal?.aborted ? moment : each.limit);
        }
        if (isWhole && line === '@kata building') {
          running = undefined;
          this.#deadline.allow(limit);
        }
        const [, word, rest] = (isWhole && /^@kata (done|answer) (.*)/s.exec(line)) || [];
        if (word === 'done') resolve({ ending: 'finished', code: Number(rest) });
        if (word === 'answer') resolve({ ending: 'finished', code: 0, answer: rest });
      };
    });
    this.#deadline.allow(Infinity);
    this.#memory?.rest();
    signal?.removeEventListener('abort', callOff);
    this.#onLine = undefined;
    return { ...end, running, output: this.#output.take() };
  }

  kill(reason?: Ending): void {
    const { pid, exitCode } = this.#process;
    if (!this.isAlive || !pid) return;
    [this.isAlive, this.#killedFor] = [false, reason];
    // Windows knows no group, and may give the id of a process that has ended to another.
    if (exitCode === null || process.platform !== 'win32') killTree(pid);
    tellReaper({ pid, isAlive: false });
  }

  #listen(pipe: 'stdout' | 'stderr'): void {
    this.#process[pipe]?.setEncoding('utf8').on('data', (text: string) => {
      if (this.#output.length > megabytesOfOutput * 2 ** 20) this.kill('flood');
      else this.#output.add(pipe, text);
    });
  }

  #end(ending: Ending, code?: number): void {
    this.isAlive = false;
    this.#onEnd?.({ ending: this.#killedFor ?? ending, code });
  }
}
