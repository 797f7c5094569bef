import { spawnSync } from 'node:child_process';
import { kit, measure, type Measured, type Program } from '../measure.ts';
import { median } from '../timing.ts';

export const pegs = (words: string): Program => kit('pegs', ...words.split(' '));

/** Whether a program can be held to the first core or the first two. Only Linux has `taskset`. */
export const canPin = spawnSync('taskset', ['-c', '1', 'true']).status === 0;

export const onCores = (cores: string, program: Program): Program => [
  'taskset',
  '-c',
  cores,
  ...program,
];

/** Runs a program, whose output must have each of the answers. */
export function checked(program: Program, ...answers: readonly string[]): Measured {
  const run = measure(program);
  const missing = answers.find((answer) => !run.output.includes(answer));
  if (missing) throw new Error(`${program.join(' ')} gave ${run.output}, without ${missing}`);
  return run;
}

export const medianRun = (runs: readonly Measured[]): Measured => ({
  seconds: median(runs.map(({ seconds }) => seconds)),
  megabytes: median(runs.map(({ megabytes }) => megabytes)),
  output: runs[0]?.output ?? '',
});
