import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { BadInput } from '@kata/store';
import type { Command } from '../store/language.ts';
import type { Workbench } from '../workbench.ts';
import { findProject } from './own-project.ts';

/** `--run`, `--from` and `--tests`. */
export interface CommandOptions {
  readonly run?: string;
  readonly from?: string;
  readonly tests?: readonly string[];
}

export function typedCommand(
  workbench: Workbench,
  { run, from, tests }: CommandOptions,
): Command | undefined {
  if (run === undefined && tests === undefined) return undefined;
  if (run?.trim() && from)
    return {
      run,
      from: findProject(workbench, from),
      tests: tests?.slice(),
      stamp: stampOf(workbench, run),
    };
  throw new BadInput(
    'Give both a test command and a folder to start from, as in: --run "dotnet test" --from ../my-starter',
  );
}

/** Whoever passes on a kit could have stored any command in it. */
export function refuseCopied(workbench: Workbench, { run, stamp }: Command): void {
  if (stamp === stampOf(workbench, run)) return;
  throw new BadInput(
    `This kit was copied from elsewhere, so it does not run the command that it came with: ${run}\nOpen a round with --run and --from again, or with --language.`,
  );
}

/** A copy of a folder has another identity on the disk. A folder that was moved keeps its own. */
function stampOf({ folder }: Workbench, run: string): string {
  const { ino } = statSync(dirname(folder), { bigint: true });
  return createHash('sha256').update([homedir(), ino, run].join('\0')).digest('base64url');
}
