import { spawn } from 'node:child_process';
import type { Writable } from 'node:stream';
import { bundle } from '@kata/bundle';
import { killTree } from './kill-tree.ts';

/** A process that must not outlive the kit, or one that has ended. */
export interface Note {
  readonly pid: number;
  readonly isAlive: boolean;
}

let reaper: Promise<Writable> | undefined;

// Windows ends the kit's children with the kit, and after that nobody can find the children's own.
const children = new Set<number>();
process.on('exit', () => children.forEach(killTree));

/** A test that hangs cannot notice that the kit was killed, so a process of its own does. */
export function tellReaper(note: Note): void {
  children[note.isAlive ? 'add' : 'delete'](note.pid);
  reaper ??= bundle(new URL('reaper-main.ts', import.meta.url)).then(start);
  void reaper.then((input) => input.write(`${JSON.stringify(note)}\n`));
}

function start(entry: string): Writable {
  const child = spawn(process.execPath, [entry], {
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  child.unref();
  return child.stdin.on('error', () => undefined);
}
