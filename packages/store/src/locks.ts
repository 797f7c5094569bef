import { mkdirSync, readdirSync, statSync, utimes, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BadInput } from './bad-input.ts';
import { removeFile } from './remove.ts';
import { whenFree } from './when-free.ts';

const heartbeat = 2000;
const usualLifetime = 15_000;
/** Copying many files on a slow disk leaves no moment for a heartbeat. */
const workLifetime = 120_000;

/**
 * Whoever wants a lock leaves an empty claim, named NAME.PID.ID, and has the lock if no other live
 * claim is there. A claim dies with its process, so a kill leaves nothing to clean up. It counts only
 * while its heartbeat goes on, because a process id is used again after a reboot. It is not deleted
 * for that, since a closed lid stops the heartbeat too.
 */
export class Locks {
  constructor(private readonly folder: string) {}

  /** The id of the process that holds a lock. */
  holderOf(name: string): number | undefined {
    return this.#liveClaims(name, usualLifetime).map(processOf)[0];
  }

  /** Takes a lock, and returns the way to release it, or nothing when it stayed taken for too long. */
  async take(
    name: string,
    patience: number,
    lifetime = usualLifetime,
  ): Promise<(() => void) | undefined> {
    const claim = `${name}.${process.pid}.${Math.random().toString(36).slice(2)}`;
    const path = join(this.folder, claim);
    const giveUp = performance.now() + patience;
    do {
      mkdirSync(this.folder, { recursive: true });
      whenFree(() => writeFileSync(path, ''));
      if (this.#liveClaims(name, lifetime).every((each) => each === claim)) return hold(path);
      removeFile(path);
      await sleep(10 + Math.random() * 40);
    } while (performance.now() < giveUp);
    return undefined;
  }

  /** Does some work while no other command does work under the same name. */
  async during<Result>(name: string, work: () => Result | Promise<Result>): Promise<Result> {
    const release = await this.take(name, workLifetime + usualLifetime, workLifetime);
    if (!release)
      throw new BadInput(
        `Another command is still changing the ${name}. Let it finish, and try again.`,
      );
    try {
      return await work();
    } finally {
      release();
    }
  }

  #liveClaims(name: string, lifetime: number): string[] {
    mkdirSync(this.folder, { recursive: true });
    return readdirSync(this.folder).filter(
      (claim) => claim.startsWith(`${name}.`) && this.#isLive(claim, lifetime),
    );
  }

  #isLive(claim: string, lifetime: number): boolean {
    const path = join(this.folder, claim);
    if (!isRunning(processOf(claim))) removeFile(path);
    const stats = whenFree(() => statSync(path, { throwIfNoEntry: false }));
    return stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) < lifetime;
  }
}

const processOf = (claim: string): number => Number(claim.split('.')[1]);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    // It runs as another user, or in an administrator's terminal.
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function hold(path: string): () => void {
  const timer = setInterval(
    () => utimes(path, new Date(), new Date(), () => undefined),
    heartbeat,
  ).unref();
  function release(): void {
    clearInterval(timer);
    process.off('exit', release);
    try {
      removeFile(path);
    } catch {
      // On a disk that has turned read-only, the claim ends with its heartbeat.
    }
  }
  process.on('exit', release);
  return release;
}
