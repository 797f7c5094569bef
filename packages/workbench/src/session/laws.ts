import type { LawResult } from '@kata/laws';
import { BadInput } from '@kata/store';
import type { FailedTest, TestRun, Verdict } from '@kata/toolchain';
import type { LawsMessage, VerdictMessage } from '../messages.ts';
import type { OpenRound } from '../rounds/open-round.ts';

export function requireLaws(open: OpenRound): void {
  if (!open.kataSource)
    throw new BadInput(
      `The kata "${open.round.kata}" has no laws to check your code against. Your own tests are its only check.`,
    );
}

/** The laws that apply now: the twist's once it is revealed, and only the open ones where they are the tests. */
export async function checkLaws(
  { round, state, traits }: OpenRound,
  run: TestRun,
  stopAtFailure = false,
): Promise<LawsMessage> {
  const twist = state.revealed ? round.twist : undefined;
  const count = traits.lawsSetVerdict ? state.openLaws : undefined;
  return {
    type: 'laws',
    ...(await run.checkLaws({ seed: round.seed, twist, count, stopAtFailure })),
  };
}

/** The verdict where the laws are the tests. Any tests of the pair's own count too. */
export async function judgeByLaws(
  open: OpenRound,
  run: TestRun,
  { lacksTests, ...own }: Verdict,
): Promise<Pick<VerdictMessage, 'verdict' | 'law'>> {
  if (own.breakage && !lacksTests) return { verdict: own };

  const { laws, problem, isUnwritten } = await checkLaws(open, run);
  const [adapter = 'the adapter'] = open.starterFiles('adapter');
  const slow = laws.find(({ failure }) => failure?.timedOut);
  const unmet = laws.filter((law) => !holds(law) && !law.failure?.timedOut);
  const passing = [...laws.filter(holds).map(({ name }) => name), ...own.passing];
  const failing = [...unmet.map((law) => asFailedTest(law, adapter)), ...own.failing];
  const unwritten = problem && isUnwritten ? [problem] : own.unwritten;
  const breakage = slow ? { message: outOfTime(slow) } : isUnwritten ? undefined : problem;
  const color = breakage ? 'broken' : failing.length + unwritten.length > 0 ? 'red' : 'green';
  return { law: unmet[0], verdict: { ...own, color, passing, failing, unwritten, breakage } };
}

const holds = ({ status }: LawResult): boolean => status === 'passed';

const outOfTime = ({ name, failure }: LawResult): string =>
  `The law "${name}" ran out of time. ${failure?.sentence ?? ''}`;

const asFailedTest = ({ name, failure, missing = [] }: LawResult, adapter: string): FailedTest => ({
  name,
  message: failure?.sentence ?? `This law needs ${adapter} to export ${missing.join(' and ')}.`,
});

export async function openNextLaw(open: OpenRound): Promise<void> {
  if (!open.traits.lawsSetVerdict)
    throw new BadInput('Laws open one at a time only in the template "property-first".');
  const kata = await open.workbench.catalog.katas.load(open.round.kata);
  const { revealed, openLaws, color } = open.state;
  if (color !== 'green')
    throw new BadInput('Make the open laws pass first. Then ask for the next one.');
  const { laws } = kata.twists.find(({ name }) => revealed && name === open.round.twist) ?? kata;
  if (openLaws >= laws.length)
    throw new BadInput('Every law is open, and they all hold. Time to refactor.');
  open.record({ type: 'open-law' });
}
