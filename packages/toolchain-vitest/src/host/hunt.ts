import type { JobRunner } from './job-runner.ts';

/** The planted bugs that the tests catch. A bug that makes a test hang or crash is caught too. */
export async function hunt(
  jobs: JobRunner,
  kata: string,
  testFiles: readonly string[],
): Promise<string[]> {
  const caught: string[] = [];
  for (const file of testFiles) {
    const settled = [...caught];
    // A worker goes on for as long as it can be trusted, and another takes the bugs that are left.
    for (let isDone = false; !isDone;) {
      const { reports, last, death } = await jobs.run({ type: 'hunt', kata, skip: settled }, [
        file,
      ]);
      const tried = reports.filter((report) => report.type === 'bug');
      if (death && last?.type === 'bug-started')
        tried.push({ type: 'bug', name: last.name, caught: true });
      settled.push(...tried.map(({ name }) => name));
      caught.push(...tried.filter((bug) => bug.caught).map(({ name }) => name));
      isDone = tried.length === 0 || last?.type === 'hunt-finished';
    }
  }
  return caught;
}
