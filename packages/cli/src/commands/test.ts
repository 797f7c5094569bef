import { RoundError } from '@kata/round';
import type { TestOptions } from '@kata/toolchain';
import { findRound, openNextLaw, requireRound, Session } from '@kata/workbench';
import { Command, Option } from 'commander';
import { describeOutcome, turbo } from '../kit/turbo.ts';
import { thisWorkbench, workbenchPath } from '../kit/workbench.ts';
import { run } from '../run.ts';
import { examples, hint } from '../terminal/hint.ts';
import { printJson } from '../terminal/print-json.ts';
import { timeoutOption } from '../timeout-option.ts';
import { describeRound } from '../views/rules.ts';
import { jsonDisplay } from '../watcher/json-display.ts';
import { LogDisplay } from '../watcher/log-display.ts';

interface Options {
  readonly watch: boolean;
  readonly json: boolean;
  readonly nextLaw: boolean;
  readonly timeout?: number;
  readonly testNamePattern?: string;
  readonly grep?: string;
  readonly update: boolean;
  readonly clean: boolean;
  readonly coverage: boolean;
}

await run(
  new Command('test')
    .description("Give a verdict on the workbench. With no round open, run the kit's own tests.")
    .argument('[files...]', 'run only the test files whose paths hold one of these')
    .option('-t, --testNamePattern <text>', 'run only the tests whose names hold this text')
    .option('-u, --update', 'accept changed snapshots', false)
    .option('--coverage', 'also show the lines that no test runs', false)
    .option('--clean', 'forget all that the tests have built, and build it again', false)
    .option(
      '-w, --watch',
      'a verdict on every save; opens ping-pong on Life if no round is open',
      false,
    )
    .option('--json', 'one JSON object a line', false)
    .option('--next-law', 'in property-first, open the next law first', false)
    .addOption(timeoutOption())
    // Habits from vitest, Jest and Mocha.
    .addOption(new Option('--run').hideHelp())
    .addOption(new Option('--watchAll').implies({ watch: true }).hideHelp())
    .addOption(new Option('-g, --grep <text>').hideHelp())
    .addHelpText(
      'after',
      examples('test --watch', 'test', 'test -t "lonely cell"', 'test --watch --timeout 20'),
    )
    .action(async (typed: string[], options: Options) => {
      const [files, name] = [
        typed.filter((word) => word !== 'run').map(workbenchPath),
        options.testNamePattern ?? options.grep,
      ];
      const filter = files.length > 0 || name !== undefined ? { files, name } : undefined;
      const tests = {
        filter,
        acceptsSnapshots: options.update,
        startsClean: options.clean,
        showsCoverage: options.coverage,
      };
      // These are for a pair's tests, and not for the kit's own.
      if (!options.watch && (filter ?? (options.update || options.clean || options.coverage)))
        await requireRound(thisWorkbench());
      if (options.nextLaw) await openNextLaw(await requireRound(thisWorkbench()));
      if (options.watch) await (await import('../watcher/watch.ts')).watch(options, tests);
      else process.exitCode = (await test(options, tests)) ? 0 : 1;
    }),
  RoundError,
);

async function test({ json, timeout }: Options, tests: TestOptions): Promise<boolean> {
  const display = json ? jsonDisplay : new LogDisplay();
  const open = await findRound(thisWorkbench({ timeout }));
  const notify = (message: string): void =>
    display.show({ type: 'notice', message }, { now: Date.now(), keys: [] });
  if (open) {
    notify(`Testing the workbench: ${describeRound(open.status)}.`);
    const color = await new Session(open, display, tests).test().finally(open.toolchain.close);
    return color === 'green';
  }

  notify(
    `No round is open, so these are the workspace's own tests. \`${hint('kata:new')}\` opens one.`,
  );
  const { ok, ...counts } = await turbo(['test'], json ? process.stderr : process.stdout);
  if (json) printJson({ type: 'verdict', color: ok ? 'green' : 'red', ...counts, turn: null });
  else console.log(describeOutcome({ ok, ...counts }));
  return ok;
}
