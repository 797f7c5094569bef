import { explain } from '@kata/store';
import {
  broken,
  type Contents,
  type FailedTest,
  type TestOptions,
  type TestRun,
  type Verdict,
} from '@kata/toolchain';
import { isPlaceholder } from '../files/placeholder.ts';
import type { Snapshot } from '../files/snapshot.ts';
import type { VerdictMessage } from '../messages.ts';
import type { OpenRound } from '../rounds/open-round.ts';
import { judgeByLaws } from './laws.ts';

export interface TestResult {
  readonly message: VerdictMessage;
  /** What the referees are told fails. The starter's placeholder is not among it. */
  readonly failing: string[];
  /** The text files that the tests made or changed in the copy. */
  readonly written: Contents;
}

export const beginRun = (
  open: OpenRound,
  { texts, contents, project }: Snapshot,
  options?: TestOptions,
): TestRun =>
  open.toolchain.begin({
    ...options,
    ...project,
    round: open.round.id,
    files: texts,
    contents,
    kata: open.kataSource(),
    usesKataSolution: open.traits.huntsBugs,
  });

/** The verdict on a snapshot, with real failing tests before the starter's placeholder. */
export async function runTests(
  open: OpenRound,
  run: TestRun,
  snapshot: Snapshot,
  isFiltered: boolean,
): Promise<TestResult> {
  const { verdict: own, written } = await runOwnTests(run, snapshot);
  const { verdict, law } =
    open.traits.lawsSetVerdict && !isFiltered
      ? await judgeByLaws(open, run, own)
      : { verdict: own, law: undefined };
  const placeholders = verdict.failing.filter((test) =>
    verdict.isOneCommand ? isUntouched(open, snapshot) : isPlaceholder(failingLine(snapshot, test)),
  );
  const real = verdict.failing.filter((test) => !placeholders.includes(test));
  const failing =
    real.length > 0
      ? real.map(({ name }) => name)
      : verdict.unwritten.map(({ message }) => message);
  return {
    failing,
    written,
    message: {
      type: 'verdict',
      verdict: { ...verdict, failing: [...real, ...placeholders] },
      files: snapshot.texts,
      law,
      isFiltered,
      onlyStarterFails: verdict.color === 'red' && failing.length === 0,
    },
  };
}

async function runOwnTests(
  run: TestRun,
  { problem }: Snapshot,
): Promise<{ verdict: Verdict; written: Contents }> {
  if (problem) return { verdict: broken(problem), written: new Map() };
  try {
    const verdict = await run.runTests();
    // Tests that were cut short may have left a file half written.
    return { verdict, written: verdict.color === 'broken' ? new Map() : run.written() };
  } catch (error) {
    const message = explain(error);
    if (!message) throw error;
    return {
      verdict: broken({ message: `The tests could not be run. ${message}` }),
      written: new Map(),
    };
  }
}

const failingLine = ({ texts }: Snapshot, { file = '', line = 0 }: FailedTest): string =>
  texts.get(file)?.split('\n')[line - 1] ?? '';

/** Where no failing line is known, a failure is the starter's until the pair changes some of its code. */
const isUntouched = ({ round }: OpenRound, snapshot: Snapshot): boolean =>
  [...snapshot.code].every(([file, { bytes }]) =>
    Object.hasOwn(round.starter, file)
      ? round.starter[file] === bytes.toString()
      : snapshot.kindOf(file) !== 'test',
  );
