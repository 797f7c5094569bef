import type { Color } from '@kata/round';
import type { Snapshot } from '../files/snapshot.ts';
import type { Emit, Message } from '../messages.ts';
import type { OpenRound } from '../rounds/open-round.ts';
import type { TestOptions, TestRun } from '@kata/toolchain';
import { checkLaws } from './laws.ts';

export interface AdviceOptions extends Pick<TestOptions, 'filter'> {
  /** Whether to go on after the first law that fails. */
  readonly everyLaw?: boolean;
  /** Whether the referees hear of it. */
  readonly isOnRecord: boolean;
}

/** Lets out the advice that has come and the rest as it comes, and settles when there is no more. */
export type HeldAdvice = (emit: Emit) => Promise<void>;

/** Begins on constraints and types. They are held, since a verdict comes before its advice. */
export function adviseByReading(open: OpenRound, snapshot: Snapshot): HeldAdvice {
  if (snapshot.problem) return () => Promise.resolve();
  const held: Message[] = [];
  let send: Emit = (message) => void held.push(message);
  const done = open.toolchain.advise(snapshot.texts, open.round, (message) => send(message));
  // Nobody asks for the advice on a save that is cancelled.
  done.catch(() => undefined);
  return (emit) => {
    for (const message of held) emit(message);
    send = emit;
    return done;
  };
}

/** The advice that takes running the pair's code: the planted bugs or the laws. */
export async function adviseByRunning(
  open: OpenRound,
  { run, snapshot, color }: { run: TestRun; snapshot: Snapshot; color?: Color },
  { everyLaw, isOnRecord, filter }: AdviceOptions,
): Promise<Message[]> {
  if (filter ?? snapshot.problem) return [];
  if (open.traits.huntsBugs) return color === 'green' ? hunt(open, run, isOnRecord) : [];
  if (open.traits.lawsSetVerdict || !reachesLaws(open, snapshot)) return [];
  const message = await checkLaws(open, run, !everyLaw);
  return (message.problem ?? message.laws.some(({ status }) => status !== 'skipped'))
    ? [message]
    : [];
}

const reachesLaws = (open: OpenRound, snapshot: Snapshot): boolean =>
  open.kataSource() !== undefined &&
  [...snapshot.texts].some(
    ([file, text]) =>
      snapshot.kindOf(file) === 'adapter' &&
      (open.traits.startsWired === true || text !== open.round.starter[file]),
  );

async function hunt(open: OpenRound, run: TestRun, isOnRecord: boolean): Promise<Message[]> {
  const bugs = await run.hunt();
  const { plantedBugs } = await open.workbench.catalog.katas.load(open.round.kata);
  const survivor = plantedBugs.find(({ name }) => !bugs.includes(name))?.hint;
  const caughtBefore = open.state.hunt?.caught ?? [];
  const calls = isOnRecord && open.isStillOpen() ? open.record({ type: 'catch', bugs }).calls : [];
  if (calls.length === 0) return [{ type: 'hunt', survivor, justCaught: [] }];
  const justCaught = bugs.filter((bug) => !caughtBefore.includes(bug));
  return [{ type: 'hunt', survivor, justCaught }, { type: 'handover' }];
}
