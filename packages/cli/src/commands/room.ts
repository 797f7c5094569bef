import { present, RetreatError, type Question, type Retreat } from '@kata/retreat';
import {
  describeLeftOut,
  openDayStore,
  readRosterFile,
  startRoom,
  StoredRetreat,
  withRoster,
} from '@kata/room';
import { BadInput } from '@kata/store';
import { Command, InvalidArgumentError } from 'commander';
import open from 'open';
import { catalog, store, typedPath } from '../kit/places.ts';
import { localeOption } from '../locale-option.ts';
import { planOption } from '../retreat/plan-option.ts';
import { run } from '../run.ts';
import { asText } from '../terminal/as-text.ts';
import { examples, hint, withHints } from '../terminal/hint.ts';

interface Options {
  readonly roster?: string;
  readonly plan?: string;
  readonly locale?: string;
  readonly newDay?: true;
  readonly port: number;
  readonly open: boolean;
}

await run(
  new Command('kata:room')
    .description('Show the day on the projector, with a second view for the facilitator.')
    .option('--roster <file>', 'who is here (default: the roster that was last used)', typedPath)
    .addOption(planOption())
    .addOption(localeOption("the one last chosen, else the plan's"))
    .option('--new-day', "forget all groups, absences and the room's place")
    .option('--port <number>', 'the port on this laptop; 0 is any free one', parsePort, 4545)
    .option('--no-open', 'do not open a browser')
    .addHelpText(
      'after',
      examples(
        'kata:room --roster roster.csv',
        'kata:room --plan half-day --new-day',
        'kata:room --port 8080 --no-open',
      ),
    )
    .action(room),
  RetreatError,
);

async function room(options: Options): Promise<void> {
  const stored = new StoredRetreat(store);
  const chosen = options.locale === undefined ? undefined : catalog.locales.find(options.locale);
  const before = options.newDay ? undefined : stored.read();
  const plan = options.plan ?? before?.files.plan;
  const source = plan ?? stored.defaultPlan();
  // A file that the day already uses may have a typo, for its last good contents stand in.
  const isSamePlan = source === (before?.files.plan ?? stored.defaultPlan());
  const lastPlan = isSamePlan ? before?.lastPlan : undefined;
  const newRoster = options.roster === before?.files.roster ? undefined : options.roster;
  const day = await openDayStore(stored, catalog, source, lastPlan);
  const roster = newRoster && {
    file: newRoster,
    ...(await readRosterFile(newRoster, stored.readIfIntact()?.rosterChoices)),
  };
  const server = await startRoom({
    store: day,
    port: options.port,
    katas: catalog.katas.all(),
    now: Date.now,
    reword: withHints,
  }).catch((error: unknown) => {
    throw explainPort(error as NodeJS.ErrnoException, options.port);
  });

  try {
    const remember = (retreat: Retreat): Retreat => ({
      ...(roster ? withRoster(retreat, roster) : retreat),
      files: { roster: roster ? roster.file : retreat.files.roster, plan },
    });
    await stored.change(remember, { asNewDay: options.newDay });
    if (chosen)
      await day.change((retreat, { plan }) => ({
        ...retreat,
        locale: { chosen, over: plan.locale },
      }));
    const { retreat, problems, roster: inUse } = await day.read();
    console.log(
      `Projector:    ${server.projectorUrl}\nFacilitator:  ${server.facilitatorUrl}\nPlan:         ${asText(source)}\n`,
    );
    console.log(
      [
        ...describe(retreat, inUse?.reading?.questions),
        ...problems.flatMap((problem) => withHints(problem).split('\n')),
      ]
        .map(asText)
        .join('\n'),
    );
  } catch (error) {
    await server.close();
    throw error;
  }
  if (options.open)
    await open(server.projectorUrl).catch(() => console.log('Open the addresses in a browser.'));
}

function describe(retreat: Retreat, questions: readonly Question[] = []): string[] {
  const { length } = present(retreat);
  const attendance = [
    length > 0
      ? `${length} ${length === 1 ? 'person is' : 'people are'} here.`
      : "Nobody is here yet: choose a roster or type names in the facilitator's view.",
    ...describeLeftOut(retreat).map((line) => withHints(line)),
  ];
  const asking = [
    "The kit is not sure how to read the roster. Answer in the facilitator's view:",
    ...questions.slice(0, 3).flatMap(({ text }) => text.split('\n').map((line) => `  ${line}`)),
  ];
  return [
    ...(questions.length > 0 ? asking : attendance),
    ...(retreat.slide === 'welcome'
      ? []
      : [`Carrying on where you left off. \`${hint('kata:room --new-day')}\` starts over.`]),
    'Arrow keys or a clicker walk the day, and ? lists the keys. Ctrl-C stops the server and loses nothing.',
  ];
}

function explainPort(error: NodeJS.ErrnoException, port: number): Error {
  const another = `\`${hint(`kata:room --port ${port >= 1024 && port < 65_535 ? port + 1 : 4546}`)}\``;
  if (error.code === 'EADDRINUSE') {
    return new BadInput(
      `Port ${port} is in use. If the room is running already, open http://127.0.0.1:${port}/. If not, try ${another}.`,
    );
  }
  return error.syscall === 'listen'
    ? new BadInput(`This laptop does not allow port ${port}. Try ${another}.`)
    : error;
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Write a whole number from 0 to 65535.');
}
