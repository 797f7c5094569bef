import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { replayPage, unifiedDiff } from '@kata/replay';
import { findReplay, type ReplayStep } from '@kata/workbench';
import { Command } from 'commander';
import open from 'open';
import { thisWorkbench } from '../kit/workbench.ts';
import { run } from '../run.ts';
import { examples } from '../terminal/hint.ts';
import { printJson } from '../terminal/print-json.ts';
import { describeRound } from '../views/rules.ts';

await run(
  new Command('kata:replay')
    .description('Step through this round in a browser, or through the one that was just deleted.')
    .option('--no-open', 'write the page, but do not open a browser')
    .option('--json', 'one JSON object a step, and no page')
    .addHelpText('after', examples('kata:replay', 'kata:replay --json'))
    .action(async (options: { open: boolean; json?: boolean }) => {
      const replay = await findReplay(thisWorkbench());
      if (options.json) {
        for (const step of replay.steps) printJson(toJson(step));
        return;
      }
      const file = join(replay.folder, 'replay.html');
      writeFileSync(file, await replayPage(replay));
      const { href } = pathToFileURL(file);
      const round = describeRound({ kata: replay.kata, rules: replay });
      console.log(`The replay of ${round} is this page, until the day is closed:\n  ${href}`);
      if (options.open) await open(file).catch(() => console.log('Open it in a browser.'));
    }),
);

function toJson({ color, turn, cause, played, changes, problem, violations }: ReplayStep): object {
  const diff = changes ? unifiedDiff(changes) : null;
  return {
    type: 'step',
    color: color ?? null,
    turn: turn ?? null,
    cause,
    played,
    diff,
    problem,
    violations,
  };
}
