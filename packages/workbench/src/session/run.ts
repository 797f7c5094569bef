import { statfsSync } from 'node:fs';
import type { Cause, Color } from '@kata/round';
import { explain } from '@kata/store';
import {
  broken,
  type Contents,
  type TestOptions,
  type TestRun,
  type Verdict,
} from '@kata/toolchain';
import { isPlaceholder } from '../files/placeholder.ts';
import type { Snapshot } from '../files/snapshot.ts';
import type { VerdictMessage } from '../messages.ts';
import type { OpenRound } from '../rounds/open-round.ts';
import { judgeByLaws } from './laws.ts';

export interface Result {
  readonly message: VerdictMessage;
  /** The names of the tests that fail. The starter's placeholder is not among them. */
  readonly failing: string[];
  /** The files that the tests made or changed in the copy. */
  readonly written: Contents;
}

/** One snapshot in the toolchain's hands. */
export class Run {
  readonly tests: TestRun;
  /** Set once the verdict is out. */
  color?: Color;
  readonly ending = new AbortController();

  constructor(
    readonly open: OpenRound,
    readonly snapshot: Snapshot,
    readonly options: TestOptions & { cause?: Cause } = {},
  ) {
    const { texts: files, contents, project } = snapshot;
    const kata = { kata: open.kataSource, usesKataSolution: open.traits.huntsBugs };
    const round = { round: open.round.id, seed: open.round.seed, signal: this.ending.signal };
    this.tests = open.toolchain.begin({
      ...options,
      ...project,
      ...kata,
      ...round,
      files,
      contents,
    });
  }

  /** The verdict, with real failing tests before the starter's placeholder. */
  async result(): Promise<Result> {
    const { open, snapshot, tests } = this;
    const isFiltered = this.options.filter !== undefined;
    const own = snapshot.problem
      ? broken(snapshot.problem)
      : await tests.runTests().then((verdict) => unlessDiskIsFull(verdict, open), asBroken);
    // Tests that were cut short may have left a file half written.
    const written = own.color === 'broken' ? new Map() : tests.written();
    const byLaws = open.traits.lawsSetVerdict && !isFiltered;
    const { verdict, law } = byLaws
      ? await judgeByLaws(open, tests, own)
      : { verdict: own, law: undefined };

    const placeholders = verdict.failing.filter(({ file = '', line = 0 }) =>
      verdict.isOneCommand || open.round.command
        ? isUntouched(open, snapshot)
        : isPlaceholder(snapshot.texts.get(file)?.split('\n')[line - 1] ?? ''),
    );
    const real = verdict.failing.filter((test) => !placeholders.includes(test));
    const failing = real.map(({ name }) => name);
    const onlyStarterFails =
      verdict.color === 'red' && real.length + verdict.unwritten.length === 0;
    const shown = {
      verdict: { ...verdict, failing: [...real, ...placeholders] },
      files: snapshot.texts,
    };
    return {
      failing,
      written,
      message: { type: 'verdict', ...shown, law, isFiltered, onlyStarterFails },
    };
  }
}

/** A build that fails for lack of space says nothing about the code. */
function unlessDiskIsFull(verdict: Verdict, { workbench }: OpenRound): Verdict {
  const saysSo = /No space left on device|ENOSPC|not enough space on the disk/i;
  if (verdict.color !== 'red' || !saysSo.test(JSON.stringify(verdict))) return verdict;
  const { bavail, bsize } = statfsSync(workbench.store.folder);
  const message = 'The disk is full. Free some disk space, and try again.';
  return bavail * bsize < 100 * 2 ** 20 ? broken({ message }, verdict.output) : verdict;
}

/** A language that is not installed, or a full disk, is a verdict too. */
function asBroken(error: unknown): Verdict {
  const message = explain(error);
  if (message) return broken({ message });
  throw error;
}

/** Where no failing line is known, a failure is the starter's until the pair changes some of its code. */
const isUntouched = ({ round }: OpenRound, snapshot: Snapshot): boolean =>
  [...snapshot.code].every(([file, { bytes }]) =>
    Object.hasOwn(round.starter, file)
      ? round.starter[file] === bytes.toString()
      : snapshot.kindOf(file) !== 'test',
  );
