import { isCode, kindOf } from '@kata/constraints/file-kinds';
import type { Coverage } from '@kata/toolchain';
import { markStatements } from '../source/mark-statements.ts';
import { reachedKey } from '../jobs.ts';
import type { JobRunner } from './job-runner.ts';

/** Runs the tests again, on production code in which each statement tells that it was reached. */
export async function findUncovered(jobs: JobRunner, tests: readonly string[]): Promise<Coverage> {
  const { files } = jobs.save;
  const statements: { file: string; line: number }[] = [];
  const marked = [...files]
    .filter(([file]) => isCode(file) && kindOf(file, files) === 'production')
    .map(([file, text]) => {
      const markFor = (line: number): string =>
        `globalThis.${reachedKey}?.add(${statements.push({ file, line }) - 1})`;
      return [file, markStatements(file, text, markFor)] as const;
    });

  const { reports, death } = await jobs.runOn(
    new Map([...files, ...marked]),
    { type: 'cover' },
    tests,
  );
  if (death) return { problem: { message: jobs.blame(death.during || 'The test run', death) } };
  const reached = new Set(reports.flatMap((each) => (each.type === 'reached' ? each.marks : [])));
  const missed = statements.filter((_, mark) => !reached.has(mark));
  return {
    uncovered: [...new Set(missed.map(({ file }) => file))].sort().map((file) => {
      const lines = missed.filter((each) => each.file === file).map(({ line }) => line);
      return { file, lines: [...new Set(lines)].sort((a, b) => a - b) };
    }),
  };
}
