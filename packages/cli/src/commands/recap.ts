import { BadInput } from '@kata/store';
import { allRecaps, wasPlayed, type RoundRecap } from '@kata/workbench';
import { Command, Option } from 'commander';
import { typedPath } from '../kit/places.ts';
import { thisWorkbench } from '../kit/workbench.ts';
import { daysOf, onDay } from '../recaps/days.ts';
import { writeDay } from '../recaps/write-day.ts';
import { run } from '../run.ts';
import { examples, hint } from '../terminal/hint.ts';
import { printJson } from '../terminal/print-json.ts';
import { printLines } from '../terminal/print-lines.ts';
import { terminalColumns } from '../terminal/wrap.ts';
import { recapLines, summaryLines, timelineLegend } from '../views/recap.ts';

interface Options {
  readonly all?: boolean;
  readonly day?: string;
  readonly out?: string;
  readonly json?: boolean;
}

const nothingYet =
  'There is nothing to recap yet. A recap begins with the first change that is tested.';

await run(
  new Command('kata:recap')
    .description('Show what happened in this round, or in the last one that was played.')
    .option('--all', "the day's rounds, side by side")
    .addOption(
      new Option('--day <date>', 'an earlier day, such as 2030-11-16').implies({ all: true }),
    )
    .addOption(
      new Option('--out <file>', 'write the day as Markdown, with your NOTES.md and no code')
        .argParser(typedPath)
        .conflicts('json'),
    )
    .option('--json', 'one JSON object a round; times are in milliseconds')
    .addHelpText(
      'after',
      examples('kata:recap', 'kata:recap --all', 'kata:recap --all --out my-day.md'),
    )
    .action(recap),
);

async function recap({ all, day, out, json }: Options): Promise<void> {
  const workbench = thisWorkbench();
  const recaps = await allRecaps(workbench);
  const days = daysOf(recaps);
  if (recaps.length === 0 && (out ?? day) !== undefined) throw new BadInput(nothingYet);
  if (day !== undefined && !days.includes(day))
    throw new BadInput(`No recap is from "${day}". Give one of these days: ${days.join(', ')}.`);
  if (out !== undefined) return writeDay(workbench, onDay(recaps, day), out);

  const played = recaps.filter(wasPlayed);
  const shown = all ? onDay(played, day) : played.slice(-1);
  if (json) for (const each of shown) printJson({ type: 'recap', ...each });
  else if (shown.length === 0) console.log(nothingYet);
  else if (all) printLines(dayLines(shown, days));
  else printLines(shown.flatMap((each) => recapLines(each, terminalColumns())));
}

function dayLines(recaps: readonly RoundRecap[], days: readonly string[]): string[] {
  const others = days.filter((day) => !daysOf(recaps).includes(day));
  return [
    ...recaps.flatMap((each) => [...summaryLines(each, terminalColumns()), '']),
    timelineLegend,
    ...(others.length > 0
      ? [`Other days, for \`${hint('kata:recap --day DATE')}\`: ${others.join(', ')}`]
      : []),
  ];
}
