import { spawn, type ChildProcess } from 'node:child_process';
import crossSpawn from 'cross-spawn';

/** Starts a program with its arguments, or a command that is one text in the system's shell. */
export function start(
  command: string | readonly string[],
  { cwd, env }: { cwd: string; env: NodeJS.ProcessEnv },
): ChildProcess {
  // On Windows it shares the kit's console instead, so Ctrl-C and a closed window reach all that it starts.
  const detached = process.platform !== 'win32';
  const options = { cwd, env: { ...process.env, PWD: cwd, ...env }, detached };
  // cross-spawn would take exit code 1 from Windows' shell for a command that was not found.
  if (typeof command === 'string') return spawn(command, { ...options, shell: true });
  const [program = '', ...words] = command;
  return crossSpawn(program, words, options);
}
