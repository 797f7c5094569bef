import { isCode, kindOf } from '@kata/constraints/file-kinds';
import type { Files } from '@kata/toolchain';
import { readSource } from '../source/read-source.ts';

/** What would make the pair trust a verdict too much, given the files with tests and those that are run. */
export function warningsOn(
  files: Files,
  withTests: readonly string[],
  run: readonly string[],
): string[] {
  const leftOut = withTests.filter((file) => !run.includes(file));
  const inProduction = run.filter(
    (file) =>
      isCode(file) &&
      kindOf(file, files) === 'production' &&
      readSource(file, files.get(file) ?? '').declaresTests,
  );
  const jestSnapshots = [...files.keys()].filter((file) =>
    files.get(file)?.startsWith('// Jest Snapshot'),
  );
  return [
    ...leftOut.map((file) => `${file} has tests, but the vitest config leaves it out.`),
    ...inProduction.map(
      (file) =>
        `${file} has tests, but counts as production code. Put .test in its name to make it test code.`,
    ),
    ...jestSnapshots.map(
      (file) =>
        `${file} is Jest's. Its snapshots inside a describe are not compared, but recorded afresh: check them.`,
    ),
  ];
}
