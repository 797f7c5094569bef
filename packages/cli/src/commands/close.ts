import { BadInput } from '@kata/store';
import { closeDay } from '@kata/workbench';
import { Command } from 'commander';
import { thisWorkbench } from '../kit/workbench.ts';
import { run } from '../run.ts';
import { examples } from '../terminal/hint.ts';
import { printLines } from '../terminal/print-lines.ts';
import { terminalColumns } from '../terminal/wrap.ts';
import { recapLines } from '../views/recap.ts';

await run(
  new Command('kata:close')
    .description(
      'End the day: delete all code for good, deleted rounds too. Recaps and pairings stay.',
    )
    .option('-y, --yes', 'do not ask first')
    .addHelpText('after', examples('kata:close', 'kata:close --yes'))
    .action(async ({ yes }: { yes?: boolean }) => {
      if (!yes && !process.stdin.isTTY)
        throw new BadInput(
          'This deletes all code for good, and there is no terminal to ask in. If you are sure, run `pnpm kata:close --yes`.',
        );
      if (!yes && !(await isSure())) {
        console.log('Nothing has changed.');
        return;
      }
      const recap = await closeDay(thisWorkbench());
      if (recap) printLines([...recapLines(recap, terminalColumns()), '']);
      console.log('The code and the deleted rounds are gone for good, and no round is open.');
    }),
);

async function isSure(): Promise<boolean> {
  const { confirm } = await import('@clack/prompts');
  const message = 'Delete the code and every deleted round for good?';
  return (await confirm({ message, initialValue: false, output: process.stderr })) === true;
}
