import { RoundError } from '@kata/round';
import { newRound, type NewRoundOptions } from '@kata/workbench';
import { Command } from 'commander';
import { typedPath } from '../kit/places.ts';
import { thisWorkbench } from '../kit/workbench.ts';
import { localeOption } from '../locale-option.ts';
import { run } from '../run.ts';
import { examples } from '../terminal/hint.ts';
import { isTerminal } from '../terminal/is-terminal.ts';
import { printLines } from '../terminal/print-lines.ts';
import { changeLines } from '../views/change.ts';

const collect = (one: string, all: string[] = []): string[] => [...all, one];

await run(
  new Command('kata:new')
    .description('Open a round. Code in the workbench is deleted, as by kata:reset.')
    .argument('[templates...]', 'they combine (default: a picker in a terminal, else ping-pong)')
    .option('--kata <name>', 'the problem, such as life or pegs (default: life)')
    .option(
      '--language <name>',
      'javascript, python, java, go, rust or ruby; this laptop remembers it (default: typescript)',
    )
    .option('--run <command>', 'for any other language: the command that tests it; remembered too')
    .option(
      '--from <folder>',
      'a project to start from, for this round; with --run it is remembered',
      (path) => path && typedPath(path),
    )
    .option(
      '--tests <glob>',
      'with --run: which files are tests (default: the usual names)',
      collect,
    )
    .option('--pair <names>', 'who plays, as "Ada,Grace"; the first has the keyboard')
    .option('--minutes <n>', 'the length of the round, from its first change (default: 45)')
    .option(
      '--until <HH:MM>',
      'end at this time instead, as 14:30 or, with an offset from UTC, 14:30+01:00',
    )
    .option('--step <time>', "the rhythm's interval, such as 90s")
    .option('--set <name=value>', 'change a threshold; kata:list shows them', collect)
    .option('--twist <code>', "with the template twist: the facilitator's code, or a twist's name")
    .addOption(localeOption('en'))
    .addHelpText(
      'after',
      examples(
        'kata:new ping-pong --pair "Ada,Grace"',
        'kata:new baby-steps no-loops --kata pegs --step 90s --until 14:30',
        'kata:new short-functions --set lines=8',
        'kata:new tcr --language python',
        'kata:new legacy --from ../gilded-rose',
      ),
    )
    .action(async (named: string[], options: NewRoundOptions) => {
      const choice = await choose(named, options);
      if (!choice) {
        console.log('Nothing has changed.');
        return;
      }
      const change = await newRound(thisWorkbench(), choice.templates, {
        ...options,
        kata: choice.kata,
      });
      printLines(changeLines(change, 'Opened'));
    }),
  RoundError,
);

async function choose(
  templates: string[],
  { kata, from }: NewRoundOptions,
): Promise<{ templates: string[]; kata?: string } | undefined> {
  if (templates.length > 0) return { templates, kata };
  if (!isTerminal(process.stdout) || !process.stdin.isTTY)
    return { templates: ['ping-pong'], kata };
  return (await import('../pick-round.ts')).pickRound(kata, from);
}
