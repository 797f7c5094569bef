// Each asks about the workbench as it is, and no referee hears of it.
import { BadInput } from '@kata/store';
import type { LawsMessage } from '../messages.ts';
import type { OpenRound } from '../rounds/open-round.ts';
import type { Advice, TestRun } from '@kata/toolchain';
import { checkLaws, requireLaws } from './laws.ts';
import { Run } from './run.ts';

export async function verify(open: OpenRound): Promise<LawsMessage> {
  requireLaws(open);
  if (open.traits.huntsBugs)
    throw new BadInput(
      'A bug hunt has no code of yours to verify. `pnpm test` tells which bug survives.',
    );
  return checkLaws(open, new Run(open, open.takeSnapshot()).tests);
}

export function openAdapter(open: OpenRound): TestRun['callAdapter'] {
  if (open.traits.huntsBugs) throw new BadInput('A bug hunt has no code of yours to run.');
  return new Run(open, open.takeSnapshot()).tests.callAdapter;
}

export async function lint(open: OpenRound): Promise<Extract<Advice, { type: 'constraints' }>> {
  const { toolchain, round } = open;
  if (round.rules.constraints.length === 0) return { type: 'constraints', violations: [] };
  const advice: Advice[] = [];
  await toolchain.advise(open.takeSnapshot().texts, round, (each) => advice.push(each));
  const report = advice.find((each) => each.type === 'constraints');
  if (report) return report;
  throw new BadInput(
    'The code was too much for the constraint checker. Simplify the last thing that you wrote, and try again.',
  );
}
