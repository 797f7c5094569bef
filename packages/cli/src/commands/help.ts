// Also answers whatever is not a command.
import { didYouMean } from '@kata/catalog';
import { asText } from '../terminal/as-text.ts';
import { hint } from '../terminal/hint.ts';

const groups = {
  'For a pair': {
    'kata:new': 'Open a round',
    test: 'Run the tests; with --watch, on every save',
    'kata:run': 'Run a file of yours as a program',
    'kata:lint': "Show where the code breaks the round's constraints",
    'kata:verify': "Check your solution against the kata's rules",
    'kata:clock': 'Show the time left, or move the deadline',
    'kata:recap': 'Show what happened in the round',
    'kata:replay': 'Step through the round in a browser, after the reset too',
    'kata:reset': 'Delete the code and start again; --undo brings it back',
    'kata:close': 'End the day',
    'kata:doctor': 'Check that this laptop is ready',
  },
  'For a facilitator': {
    'kata:list': 'List the templates and katas',
    'kata:example': 'Show a worked example',
    'kata:room': 'Open the page for the projector',
    'kata:day': 'Show the timetable',
    'kata:pairs': 'Draw the pairs for a round',
    'kata:cards': 'Make cards to print',
    'kata:pack': 'Make the kit into a file to hand out',
    life: 'Play a pattern of the Game of Life',
    pegs: 'Play or solve a peg puzzle',
  },
  'For a contributor': { check: "Check the kit's own code", benchmark: 'Measure its speed' },
};

const list = [
  ...Object.entries(groups).flatMap(([heading, commands]) => [
    heading,
    ...Object.entries(commands).map(([name, does]) => `  ${hint(name.padEnd(13))} ${does}`),
    '',
  ]),
  'Add --help to a command for its options and examples, or --version for the kit’s version.',
].join('\n');

const [typed = '--help'] = process.argv.slice(2);
if (['--help', '-h'].includes(typed)) console.log(list);
else {
  const names = Object.values(groups).flatMap((commands) => Object.keys(commands));
  const bare = (name: string): string => name.replace('kata:', '');
  console.error(
    `No command "${asText(typed)}". ${didYouMean(bare(typed), names.map(bare))}\n\n${list}`,
  );
  process.exitCode = 2;
}
