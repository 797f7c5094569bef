import { methods, maxPeople, RetreatError } from '@kata/retreat';
import { drawGroups, StoredRetreat, type DrawOptions } from '@kata/room';
import { Command, InvalidArgumentError, Option } from 'commander';
import { catalog, store, typedPath } from '../kit/places.ts';
import { askAboutRoster } from '../retreat/ask-about-roster.ts';
import { isSamePerson } from '../retreat/is-same-person.ts';
import { printGroups } from '../retreat/print-groups.ts';
import { run } from '../run.ts';
import { asText } from '../terminal/as-text.ts';
import { examples, withHints } from '../terminal/hint.ts';

const collect = (value: string, values: string[] = []): string[] => [...values, value];

await run(
  new Command('kata:pairs')
    .description("Draw the next round's groups from a roster. With no arguments, show the latest.")
    .argument(
      '[roster]',
      'one name on each line, or CSV, TSV or .xlsx with a name column',
      typedPath,
    )
    .addOption(
      new Option(
        '--by <method>',
        'fresh: new partners; ends: least with most experienced (default: as the room plans, else fresh)',
      ).choices(methods),
    )
    .option('--size <people>', 'people in a group (default: as the room plans, else 2)', parseSize)
    .option('--absent <name>', 'leave someone out from now on; may be repeated', collect)
    .option(
      '--present <name>',
      'bring someone back, or seat a row that was left out; may be repeated',
      collect,
    )
    .option(
      '--read <column=meaning>',
      'say what a column of the roster gives, or with column:answer what an answer means; may be repeated',
      collect,
    )
    .option('--redraw', 'draw the latest round again')
    .addOption(
      new Option('--undo', 'take the latest round back').conflicts([
        'redraw',
        'by',
        'size',
        'newDay',
      ]),
    )
    .addOption(
      new Option('--new-day', "forget all groups, absences and the room's place").conflicts(
        'redraw',
      ),
    )
    .option('--json', 'print the groups as one line of JSON')
    .addHelpText(
      'after',
      examples(
        'kata:pairs roster.csv --by ends',
        'kata:pairs roster.csv',
        'kata:pairs roster.csv --size 4',
        'kata:pairs --absent "Ada Lovelace" --redraw',
        'kata:pairs roster.csv --read "Badge=name" --read "RSVP:Maybe=coming"',
      ),
    )
    .action(pairs),
  RetreatError,
);

async function pairs(
  roster: string | undefined,
  { json = false, ...options }: DrawOptions & { json?: boolean },
): Promise<void> {
  const { retreat, draw, notes } = await drawGroups(new StoredRetreat(store), catalog, {
    ...options,
    roster,
    askAboutRoster,
    isSamePerson: process.stdin.isTTY ? isSamePerson : undefined,
  });
  if (draw) printGroups(draw, retreat, json);
  // Standard output is kept for the groups when they are JSON.
  const print = json ? console.error : console.log;
  if (notes.length > 0)
    print((draw && !json ? '\n' : '') + notes.map((note) => asText(withHints(note))).join('\n'));
}

function parseSize(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 2 && Number(text) <= maxPeople) return Number(text);
  throw new InvalidArgumentError(`Write a whole number from 2 to ${maxPeople}.`);
}
