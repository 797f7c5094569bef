import { describeClock, formatTime } from '@kata/round';
import {
  deletedRounds,
  resetRound,
  undoReset,
  type DeletedRound,
  type RoundChange,
} from '@kata/workbench';
import { Command, InvalidArgumentError, Option } from 'commander';
import { thisWorkbench } from '../kit/workbench.ts';
import { run } from '../run.ts';
import { examples, hint } from '../terminal/hint.ts';
import { printLines } from '../terminal/print-lines.ts';
import { changeLines } from '../views/change.ts';
import { describeRound } from '../views/rules.ts';

await run(
  new Command('kata:reset')
    .description('Show the recap, delete the code, and start the same round again.')
    .addOption(
      new Option('--undo [n]', 'swap the workbench with the last deleted round, or the nth last')
        .preset('1')
        .argParser(parseNumber),
    )
    .addHelpText('after', examples('kata:reset', 'kata:reset --undo', 'kata:reset --undo 2'))
    .action(async ({ undo }: { undo?: number }) => {
      const workbench = thisWorkbench();
      printLines(
        undo
          ? undoLines(await undoReset(workbench, undo), deletedRounds(workbench))
          : changeLines(await resetRound(workbench), 'Restarted'),
      );
    }),
);

function parseNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError(
    'Give 1 for the last deleted round, 2 for the one before, and so on.',
  );
}

function undoLines({ round, code }: RoundChange, others: readonly DeletedRound[]): string[] {
  const list = others.map(({ round: other, openedAt }, index) => {
    const what = other ? describeRound({ ...other, run: other.command?.run }) : 'a damaged round';
    const isJustLeft = index === 0 && code === 'deleted';
    return `  ${index + 1}  ${what}, opened at ${formatTime(openedAt)}${isJustLeft ? ' (the one you just left)' : ''}`;
  });
  return [
    `Brought back ${describeRound(round)}. ${describeClock(round.state.clock)}`,
    ...(list.length > 0 ? [`Also kept, for \`${hint('kata:reset --undo N')}\`:`, ...list] : []),
  ];
}
