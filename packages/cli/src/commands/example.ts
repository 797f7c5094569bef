import { partsOf, RoundError, traitsOf } from '@kata/round';
import { BadInput } from '@kata/store';
import { findRound, type OpenRound } from '@kata/workbench';
import { Command } from 'commander';
import { exampleOf } from '../kit/examples.ts';
import { catalog } from '../kit/places.ts';
import { thisWorkbench } from '../kit/workbench.ts';
import { run } from '../run.ts';
import { asLines } from '../terminal/as-text.ts';
import { colors } from '../terminal/colors.ts';
import { examples } from '../terminal/hint.ts';
import { printLines } from '../terminal/print-lines.ts';

await run(
  new Command('kata:example')
    .description(
      "Show a template's worked example. It gives a design away, so look after the round.",
    )
    .argument('<template>')
    .option(
      '--kata <name>',
      "the problem (default: the open round's, if it has an example, else life)",
    )
    .option(
      '--twist <code>',
      "with the template twist: a code or name (default: the open round's, once revealed)",
    )
    .addHelpText(
      'after',
      examples('kata:example no-conditionals', 'kata:example immutable --kata pegs'),
    )
    .action(async (typed: string, options: { kata?: string; twist?: string }) => {
      const template = catalog.templates.find(typed);
      const { name } = template;
      const open = await findRound(thisWorkbench());
      const has = (kata: string, other = name): boolean =>
        Object.keys(exampleOf(other, kata)).length > 0;
      const kata = catalog.katas.find(
        options.kata ?? (open && has(open.round.kata) ? open.round.kata : 'life'),
      ).name;
      if (!has(kata)) {
        const others = catalog.templates.all().templates.filter((other) => has(kata, other.name));
        throw new BadInput(
          `"${name}" has no worked example for ${kata}. These have one: ${others.map((other) => other.name).join(', ') || 'none'}.`,
        );
      }
      const twist = traitsOf(partsOf([template])).hasTwist
        ? await catalog.twists.find(kata, options.twist ?? revealedTwist(open))
        : undefined;
      const files = Object.entries(exampleOf(name, kata, twist));
      printLines(
        files.flatMap(([file, text]) => [colors.bold(`// ${file}`), '', ...asLines(text)]),
      );
    }),
  RoundError,
);

function revealedTwist(open?: OpenRound): string {
  if (open?.state.revealed && open.round.twist) return open.round.twist;
  throw new BadInput(
    'No twist has been revealed in this round. Name one with --twist: docs/room.md lists them.',
  );
}
