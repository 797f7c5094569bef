import { kindOf } from '@kata/constraints/file-kinds';
import type { Files, LawsOutcome, Problem } from '@kata/toolchain';
import { missingPackage } from '../libraries.ts';
import { whyUnrunnable } from '../source/why-unrunnable.ts';
import type { Done, JobRunner } from './job-runner.ts';
import { tidy } from './to-problem.ts';

/** The adapter's file, or why it cannot be run. */
export function findAdapter(files: Files): string | Problem {
  // An adapter.js comes before the starter's adapter.ts.
  const [adapter] = [...files.keys()].filter((file) => kindOf(file) === 'adapter').sort();
  if (!adapter) return { message: 'There is no adapter.ts.' };
  return whyUnrunnable(files, adapter) ?? adapter;
}

/** What kept the adapter from loading in a job, if anything did. */
export function whyUnloaded(
  { save, root }: JobRunner,
  adapter: string,
  { last }: Pick<Done, 'last'>,
): Omit<LawsOutcome, 'laws'> | undefined {
  const failed = last?.type === 'adapter-failed' && {
    message: tidy(last.message, root),
    file: adapter,
  };
  const missing = failed && missingPackage(failed, root);
  if (missing) return { problem: missing };

  const unwritten = [...save.unwritten.values()].find(
    ({ file = '' }) => kindOf(file, save.files) !== 'test',
  );
  if (unwritten) return { problem: unwritten, isUnwritten: true };
  return failed ? { problem: failed } : undefined;
}
