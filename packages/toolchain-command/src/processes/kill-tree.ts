import { spawnSync } from 'node:child_process';

/** Ends a process that leads its own group, and all that it started. */
export function killTree(pid: number): void {
  try {
    if (process.platform !== 'win32') process.kill(-pid, 'SIGKILL');
    // Where taskkill is refused, ending the process alone still lets the round go on.
    else if (
      spawnSync('taskkill', ['/pid', String(pid), '/T', '/F'], { windowsHide: true }).status !== 0
    )
      process.kill(pid, 'SIGKILL');
  } catch {
    // They have ended already.
  }
}
