import { LifeError, patternNames, stepperNames } from '@kata/life';
import { Command, Option } from 'commander';
import { identifyPattern } from '../life/identify-pattern.ts';
import { parseFps, parseGenerations } from '../life/option-values.ts';
import { parseMemory } from '../long-work/parse-memory.ts';
import { playPattern } from '../life/play/play-pattern.ts';
import { runPattern } from '../life/run-pattern.ts';
import { run } from '../run.ts';
import { examples } from '../terminal/hint.ts';

const names = `\nNamed patterns:\n${patternNames
  .join(', ')
  .replace(/(.{1,76})(?: |$)/g, '  $1\n')
  .trimEnd()}`;

const life = new Command('life')
  .description('Run, play and identify patterns of the Game of Life and its relatives.')
  .addHelpText('after', names)
  .addHelpText(
    'after',
    examples(
      'life play gosper-gun --fps 15',
      'life run acorn --generations 5206',
      'life identify pulsar',
    ),
  );

const subcommand = (name: string, description: string): Command =>
  life
    .command(name)
    .description(description)
    .argument(
      '<pattern>',
      'a name, a file (RLE, plaintext, Life 1.05 or 1.06, macrocell; gzipped or not), or - for standard input',
    )
    .option('--rule <rule>', 'such as B36/S23, HighLife, or ":T100,100" for a torus')
    .addOption(new Option('--stepper <name>', 'overrule the engine’s choice').choices(stepperNames))
    .option('--memory <size>', 'such as 512MB or 4GB (default: 2GB)', parseMemory)
    .addHelpText('after', names);

subcommand('run', 'Show or save a pattern after some generations.')
  .option('--generations <count>', 'such as 1000, 1e9 or "2**60" (default: 0)', parseGenerations)
  .option('--cells', 'list the live cells')
  .option('--out <file>', 'save as .rle, .cells, .txt, .mc or .svg; add .gz to pack it')
  .option('--json', 'print one line of JSON')
  .addHelpText(
    'after',
    examples(
      'life run gosper-gun --generations "2**60"',
      'life run glider --rule ":T10,10" --generations 1e9 --cells',
      'life run breeder.lif --generations 5000 --out breeder.svg',
    ),
  )
  .action(runPattern);

subcommand('play', 'Watch a pattern: in place in a terminal, or as frames in a pipe.')
  .option('--fps <count>', 'generations in a second', parseFps, 1)
  .option('--generations <count>', 'stop after this many (default: never)', parseGenerations)
  .addOption(
    new Option(
      '--mine',
      'play it with your own code, through the adapter in the workbench',
    ).conflicts(['rule', 'stepper']),
  )
  .addHelpText(
    'after',
    examples(
      'life play blinker',
      'life play gosper-gun --fps 15',
      'life play glider --generations 4',
      'life play glider --mine',
    ),
  )
  .action(playPattern);

subcommand('identify', 'Tell a still life from an oscillator or a spaceship, or when it dies.')
  .addOption(
    new Option('--generations <count>', 'how long to watch')
      .argParser(parseGenerations)
      .default(2000n, '2000'),
  )
  .option('--json', 'print one line of JSON')
  .addHelpText('after', examples('life identify lwss', 'life identify diehard --json'))
  .action(identifyPattern);

await run(life, LifeError);
