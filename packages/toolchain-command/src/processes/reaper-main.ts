import { createInterface } from 'node:readline';
import { killTree } from './kill-tree.ts';
import type { Note } from './reaper.ts';

const pids = new Set<number>();

// The input ends when the kit does, however that happens.
for await (const line of createInterface(process.stdin)) {
  const note = JSON.parse(line) as Note;
  if (note.isAlive) pids.add(note.pid);
  else pids.delete(note.pid);
}
for (const pid of pids) killTree(pid);
