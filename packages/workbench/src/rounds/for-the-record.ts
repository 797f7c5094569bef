import type { VerdictEvent } from '@kata/round';
import type { FailedTest, Verdict } from '@kata/toolchain';

/** Every command reads the events, so they hold only the start of a long failure. */
const shortened = (text: string): string => (text.length > 1000 ? `${text.slice(0, 1000)}…` : text);

/** What an event keeps of a verdict. `failing` are the names of the pair's own tests that fail. */
export function forTheRecord(
  verdict: Verdict,
  failing: string[],
): Pick<VerdictEvent, 'color' | 'passing' | 'failing' | 'isUnwritten' | 'todo' | 'problem'> {
  const { color, passing, todo = [], breakage, unwritten } = verdict;
  const isUnwritten = failing.length === 0 && unwritten.length > 0;
  const first: Partial<FailedTest> = breakage ?? unwritten[0] ?? verdict.failing[0] ?? {};
  const { name, message = '', diff, file, line } = first;
  return {
    color,
    passing: [...passing],
    failing: isUnwritten ? unwritten.map((each) => each.message) : failing,
    ...(isUnwritten && { isUnwritten }),
    ...(todo.length > 0 && { todo: [...todo] }),
    ...(color !== 'green' && {
      problem: { name, message: shortened(message), diff: diff && shortened(diff), file, line },
    }),
  };
}
