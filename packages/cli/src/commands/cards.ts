import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RetreatError } from '@kata/retreat';
import { chooseCards, printableCards, readDay, StoredRetreat } from '@kata/room';
import { RoundError } from '@kata/round';
import { BadInput } from '@kata/store';
import { Command } from 'commander';
import { catalog, root, store, typedPath } from '../kit/places.ts';
import { localeOption } from '../locale-option.ts';
import { planOption } from '../retreat/plan-option.ts';
import { run } from '../run.ts';
import { asText } from '../terminal/as-text.ts';
import { examples, withHints } from '../terminal/hint.ts';

interface Options {
  readonly plan?: string;
  readonly planned?: true;
  readonly kata?: string;
  readonly locale?: string;
  readonly out?: string;
}

await run(
  new Command('kata:cards')
    .description(
      'Write one HTML file to print: the problem, the four rules, and a card for each template.',
    )
    .argument('[templates...]', "only these (default: the plan's, then all others)")
    .option('--planned', "only the plan's templates")
    .addOption(planOption())
    .option('--kata <name>', "the problem (default: the plan's)")
    .addOption(localeOption("the room's"))
    .option('--out <file>', "where to write (default: cards.html in the kit's folder)", typedPath)
    .addHelpText(
      'after',
      examples(
        'kata:cards',
        'kata:cards --planned',
        'kata:cards tcr mute --kata pegs --out late.html',
      ),
    )
    .action(cards),
  RetreatError,
  RoundError,
);

async function cards(named: string[], options: Options): Promise<void> {
  const stored = new StoredRetreat(store);
  // The wall must choose the same twists, so the seed is stored first.
  await stored.keepSeed();
  const day = await readDay(stored, catalog, options.plan);
  const contents = await chooseCards(catalog, day, { ...options, named });
  const { katas, templates, warnings } = contents;

  const file = options.out ?? join(root, 'cards.html');
  if (existsSync(file) && !/\.html?$/i.test(file)) {
    throw new BadInput(`${file} exists, and is not an HTML file. Give --out another name.`);
  }
  writeFileSync(file, await printableCards(contents));
  for (const warning of warnings) console.error(asText(withHints(warning)));
  for (const problem of catalog.templates.all().problems)
    console.error(`Left out: ${asText(problem)}`);
  console.log(`Wrote ${katas.length + 1 + templates.length} cards to ${asText(file)}.`);
  console.log('Open it in a browser and print it, on A4 or Letter.');
}
