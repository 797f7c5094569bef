import type { Advice } from '@kata/toolchain';
import type { Emit, Message } from '../messages.ts';
import { coverageOf } from './coverage.ts';
import { checkLaws } from './laws.ts';
import type { Run } from './run.ts';

export interface AdviceOptions {
  /** Whether to go on after the first law that fails. */
  readonly everyLaw?: boolean;
  /** Whether the referees hear of it. */
  readonly isOnRecord: boolean;
  /** A single `test` is waited for, and tells of no handover beyond whose turn it is. */
  readonly isWatching: boolean;
}

/** Returns the way to give the advice on a run, for when its verdict is out. That ends the run. */
export function prepareAdvice(run: Run, options: AdviceOptions): (emit: Emit) => Promise<unknown> {
  const { open, snapshot } = run;
  if (snapshot.problem) return () => Promise.resolve();
  const found: Advice[] = [];
  let send: Emit | undefined;
  const hear = (advice: Advice): void => {
    found.push(advice);
    send?.(advice);
  };
  const hasConstraints = open.round.rules.constraints.length > 0;
  // A save that had its verdict is a step of the replay, however soon the next one comes.
  const isNeeded = (): boolean => hasConstraints && run.color !== undefined;
  const read = () => open.toolchain.advise(snapshot.texts, open.round, hear, isNeeded);
  // Constraints and types take a core from the tests, so they begin early only if someone waits for them.
  const early = !options.isWatching || hasConstraints ? read() : undefined;
  // Nobody asks for the advice on a save that is cancelled.
  early?.catch(() => undefined);

  return (emit) => {
    found.forEach((send = emit));
    const byReading = (early ?? read()).finally(
      () => options.isOnRecord && open.recordAdvice(snapshot, found),
    );
    const byRunning = adviseByRunning(run, options)
      .then((messages) => messages.forEach(emit))
      .then(async () => run.options.showsCoverage && emit(await coverageOf(run)));
    return Promise.all([byReading, byRunning.finally(() => run.ending.abort())]);
  };
}

/** The advice that takes running the pair's code: the planted bugs or the laws. */
async function adviseByRunning(run: Run, options: AdviceOptions): Promise<Message[]> {
  const { traits } = run.open;
  if (run.options.filter) return [];
  if (traits.huntsBugs) return run.color === 'green' ? hunt(run, options.isOnRecord) : [];
  if (traits.lawsSetVerdict || !reachesLaws(run)) return [];
  const found = await checkLaws(run.open, run.tests, !options.everyLaw);
  return (found.problem ?? found.laws.some(({ status }) => status !== 'skipped')) ? [found] : [];
}

const reachesLaws = ({ open, snapshot }: Run): boolean =>
  open.kataSource !== undefined &&
  [...snapshot.texts].some(
    ([file, text]) =>
      snapshot.kindOf(file) === 'adapter' &&
      (open.traits.startsWired === true || text !== open.round.starter[file]),
  );

async function hunt({ open, tests }: Run, isOnRecord: boolean): Promise<Message[]> {
  const bugs = (await tests.hunt?.()) ?? [];
  const { plantedBugs } = await open.workbench.catalog.katas.load(open.round.kata);
  const survivor = plantedBugs.find(({ name }) => !bugs.includes(name))?.hint;
  const caughtBefore = open.state.hunt?.caught ?? [];
  const calls = isOnRecord && open.isStillOpen() ? open.record({ type: 'catch', bugs }).calls : [];
  if (calls.length === 0) return [{ type: 'hunt', survivor, justCaught: [] }];
  const justCaught = bugs.filter((bug) => !caughtBefore.includes(bug));
  return [{ type: 'hunt', survivor, justCaught }, { type: 'handover' }];
}
