import { fork, type ChildProcess, type Serializable } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { Deadline, type Ending } from '@kata/toolchain';
import { v8Flags } from './v8-flags.ts';
import { notesDescriptor, outOfMemoryNote, parentDescriptor } from './watchdog.ts';

export interface Death {
  readonly cause: Ending;
  /** The process's last note, or nothing when it left none. */
  readonly during: string;
}

interface Options {
  readonly megabytes: number;
  readonly nodeFlags?: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
}

/** A child process that may hang, crash or eat memory, and takes nobody with it. It must start the watchdog. */
export class Supervised {
  readonly child: ChildProcess;
  readonly death: Promise<Death>;
  readonly #toWatchdog: Writable;
  readonly #deadline = new Deadline(() => {
    this.#cause ??= 'timeout';
    this.kill();
  });
  #cause?: Ending;
  #during = '';
  #isAtWork?: boolean;
  #alive = true;

  constructor(entry: string, { megabytes, nodeFlags = [], env }: Options) {
    this.child = fork(entry, [String(megabytes)], {
      execArgv: [`--max-old-space-size=${megabytes}`, ...v8Flags.forAll, ...nodeFlags],
      // Company laptops often name extra certificates, and reading those is a fifth of a start.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...env },
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc', 'pipe', 'overlapped'],
    });
    this.#toWatchdog = this.child.stdio.at(parentDescriptor) as Writable;
    this.#toWatchdog.on('error', () => undefined);
    const notes = createInterface(this.child.stdio[notesDescriptor] as Readable);
    notes.on('line', (line) => this.#hear(line)).on('error', () => undefined);
    this.death = new Promise((resolve) => {
      const die = (aborted: boolean): void => {
        this.#alive = false;
        this.allow(Infinity);
        // V8 aborts when its heap is full, which on Windows is exit code 134.
        resolve({
          cause: this.#cause ?? (aborted ? 'memory' : 'finished'),
          during: this.#during,
        });
      };
      this.child
        .on('close', (code, signal) => die(signal === 'SIGABRT' || code === 134))
        .on('error', () => die(false));
    });
  }

  get alive(): boolean {
    return this.#alive;
  }

  /** A message to a dead process is lost, and `death` tells why. */
  send(message: Serializable): void {
    this.child.send(message, () => undefined);
  }

  /** Kills the process unless this is called again within so many milliseconds. */
  allow(time: number): void {
    this.#deadline.allow(this.#alive ? time : Infinity);
    if (!this.#alive) return;
    const isAtWork = time !== Infinity;
    if (isAtWork !== this.#isAtWork) this.#toWatchdog.write(Uint8Array.of(Number(isAtWork)));
    this.#isAtWork = isAtWork;
  }

  kill(): void {
    this.#alive = false;
    this.child.kill('SIGKILL');
  }

  #hear(line: string): void {
    try {
      const text = String(JSON.parse(line));
      if (text === outOfMemoryNote) this.#cause ??= 'memory';
      else this.#during = text;
    } catch {
      // A kill can cut the last note short.
    }
  }
}
