import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { familyOf, Running, type ScratchKit } from '@kata/scratch';

export const lawsHold = 'Laws: your solution passes all';
export const constraintsKept = 'Constraints: your code keeps them';

/** The watcher as a pair sees it. util-linux's `script` gives it a terminal, and passes on what it draws. */
export class DrawnWatcher {
  #runs = 1;

  private constructor(
    readonly running: Running,
    private readonly expected: readonly string[],
  ) {}

  /** Returns once the first verdict and the expected advice are shown, and the start-up is over. */
  static async start(kit: ScratchKit, advice: readonly string[] = []): Promise<DrawnWatcher> {
    const command = 'stty cols 100 rows 30 && exec "$NODE" bin/kata.js test --watch';
    const script = spawn('script', ['-qefc', command, '/dev/null'], {
      cwd: kit.folder,
      env: { ...process.env, NODE: process.execPath, TERM: 'xterm-256color' },
    });
    const watcher = new DrawnWatcher(new Running(script), advice);
    await watcher.running.next(/GREEN/, 300_000);
    await watcher.advice();
    await sleep(5000);
    return watcher;
  }

  /** The watcher's own, and all that it started. */
  get processes(): ReturnType<typeof familyOf> {
    return familyOf(this.running.child.pid).slice(1);
  }

  async nextGreen(): Promise<void> {
    await this.running.next(new RegExp(`GREEN.*, run ${++this.#runs}\\b`));
  }

  async advice(): Promise<void> {
    const inAnyOrder = this.expected.map((text) => `(?=[^]*${text})`).join('');
    await this.running.next(new RegExp(`^${inAnyOrder}`));
  }
}
