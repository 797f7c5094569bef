import { createHash } from 'node:crypto';
import { realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { BadInput } from '@kata/store';
import { isWithin } from '../files/take-snapshot.ts';
import type { Command } from '../store/language.ts';
import type { Workbench } from '../workbench.ts';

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
  if ([run, from, tests].every((option) => option === undefined)) return undefined;
  if (run?.trim() && from)
    return { run, from, tests: tests?.slice(), stamp: stampOf(workbench, run) };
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

/** Checks the starter's folder, and spells it as the disk does. */
export function withStarter({ folder, store }: Workbench, command: Command): Command {
  if (!statSync(command.from, { throwIfNoEntry: false })?.isDirectory())
    throw new BadInput(
      `There is no folder ${command.from}. Name the starter's with --run and --from, or choose a --language.`,
    );
  const from = realpathSync.native(command.from);
  const emptied = [folder, store.path('rounds')].map((path) =>
    join(realpathSync.native(dirname(path)), basename(path)),
  );
  if (emptied.some((own) => isWithin(own, from) || isWithin(from, own)))
    throw new BadInput(
      `${command.from} holds the workbench or lies in it, and a reset empties the workbench. Keep the starter in a folder of its own.`,
    );
  return { ...command, from };
}
