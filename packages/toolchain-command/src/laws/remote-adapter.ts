import type { Adapter } from '@kata/laws';
import type { Answer, Exports } from './protocol.ts';

/** An adapter in another process, which the laws cannot tell from one in their own. */
export function remoteAdapter(
  { functions, values }: Exports,
  ask: (call: readonly unknown[]) => Answer,
): Adapter {
  const remote =
    (name: string) =>
    (...given: unknown[]): unknown => {
      const answer = ask([name, ...given]);
      if ('error' in answer) throw asError(answer.error);
      // So that a law can see that a list was changed.
      for (const [index, after] of (answer.arguments ?? []).entries()) {
        const before = given[index];
        if (Array.isArray(before) && Array.isArray(after))
          before.splice(0, Infinity, ...(after as unknown[]));
      }
      return answer.value;
    };
  return { ...values, ...Object.fromEntries(functions.map((name) => [name, remote(name)])) };
}

function asError(text: string): Error {
  const [, name = 'an error', message = text] = /^([\w.:]+): (.*)/s.exec(text) ?? [];
  return Object.assign(new Error(message), { name });
}
