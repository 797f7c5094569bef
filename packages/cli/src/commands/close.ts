import { join } from 'node:path';
import { BadInput } from '@kata/store';
import { allRecaps, closeDay, type Workbench } from '@kata/workbench';
import { Command } from 'commander';
import { root } from '../kit/places.ts';
import { thisWorkbench } from '../kit/workbench.ts';
import { daysOf, onDay } from '../recaps/days.ts';
import { writeDay } from '../recaps/write-day.ts';
import { run } from '../run.ts';
import { examples, hint } from '../terminal/hint.ts';
import { printLines } from '../terminal/print-lines.ts';
import { terminalColumns } from '../terminal/wrap.ts';
import { recapLines } from '../views/recap.ts';

await run(
  new Command('kata:close')
    .description(
      'End the day: delete all code for good, deleted rounds too. Recaps, notes and pairings stay.',
    )
    .option('-y, --yes', 'do not ask first')
    .addHelpText('after', examples('kata:close', 'kata:close --yes'))
    .action(async ({ yes }: { yes?: boolean }) => {
      if (!yes && !process.stdin.isTTY)
        throw new BadInput(
          'This deletes all code for good, and there is no terminal to ask in. If you are sure, run `pnpm kata:close --yes`.',
        );
      if (!yes && !(await agrees('Delete the code and every deleted round for good?', false))) {
        console.log('Nothing has changed.');
        return;
      }
      const workbench = thisWorkbench();
      const recap = await closeDay(workbench);
      if (recap) printLines([...recapLines(recap, terminalColumns()), '']);
      console.log('The code and the deleted rounds are gone for good, and no round is open.');
      await offerDay(workbench, !yes);
    }),
);

async function offerDay(workbench: Workbench, mayAsk: boolean): Promise<void> {
  const recaps = onDay(await allRecaps(workbench));
  if (recaps.length === 0) return;
  const name = `coderetreat-${daysOf(recaps).join()}.md`;
  if (mayAsk && (await agrees(`Write the day and your notes to ${name}, to take home?`, true)))
    writeDay(workbench, recaps, join(root, name));
  else
    console.log(`To take the day and your notes home: ${hint(`kata:recap --all --out ${name}`)}`);
}

async function agrees(message: string, initialValue: boolean): Promise<boolean> {
  const { confirm } = await import('@clack/prompts');
  return (await confirm({ message, initialValue, output: process.stderr })) === true;
}
