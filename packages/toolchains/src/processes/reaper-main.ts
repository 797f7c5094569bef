import { rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { killTree } from './kill-tree.ts';
import type { Note } from './reaper.ts';

const [pids, folders] = [new Set<number>(), new Set<string>()];

// The input ends when the kit does, however that happens.
for await (const line of createInterface(process.stdin)) {
  const note = JSON.parse(line) as Note;
  if ('folder' in note) folders.add(note.folder);
  else if (note.isAlive) pids.add(note.pid);
  else pids.delete(note.pid);
}
for (const pid of pids) killTree(pid);
for (const folder of folders) await rm(folder, { recursive: true, force: true, maxRetries: 5 });
