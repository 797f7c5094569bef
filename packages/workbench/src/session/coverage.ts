import type { Message } from '../messages.ts';
import type { Run } from './run.ts';

/** The lines that no test runs, or else how to find them. */
export async function coverageOf({ open, tests }: Run): Promise<Message> {
  const notice = (message: string): Message => ({ type: 'notice', message });
  if (open.traits.huntsBugs) return notice('A bug hunt has no code of yours to cover.');
  const found = await tests.findUncovered?.();
  const way = open.toolchain.coverage ?? "Use your language's own tool.";
  if (!found) return notice(`To see what no test runs, go to katas/workbench. ${way}`);
  if ('uncovered' in found) return { type: 'coverage', ...found };
  return notice(`Coverage needs tests that run to their end. ${found.problem.message}`);
}
