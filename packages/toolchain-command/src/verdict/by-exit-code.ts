import { broken, type Verdict } from '@kata/toolchain';
import type { Reply } from '../processes/reply.ts';
import { cannotStart } from './cannot-start.ts';
import { shown } from './problems.ts';

/** sh adds 128 to the number of a signal, and Windows has its own codes for a crash. */
export const wasKilled = ({ code = 0 }: Reply): boolean =>
  (code > 128 && code <= 128 + 15) || (code >= 0xc0000000 && code < 0xd0000000);

export const notInstalled = ({ output }: Reply): Verdict =>
  broken({ message: 'The test command could not start. Is it installed?' }, shown(output, 'end'));

/** The whole command counts as one test, called `name`. */
export function byExitCode(name: string, reply: Reply): Verdict {
  const output = shown(reply.output, 'end');
  const verdict = {
    passing: [],
    failing: [],
    skipped: 0,
    unwritten: [],
    output,
    isOneCommand: true,
  };
  if (reply.code === 0) return { ...verdict, color: 'green', passing: [name] };
  if (cannotStart(reply)) return notInstalled(reply);
  if (wasKilled(reply))
    return broken({ message: 'The test command crashed, or was killed.' }, output);
  // A test command ends with what failed, and the screen has room only for the start of its output.
  const end = output.match(/^.*\S.*$/gm)?.slice(-8) ?? [];
  const message = [`It ended with exit code ${String(reply.code)}.`, ...end].join('\n');
  return { ...verdict, color: 'red', failing: [{ name, message }] };
}
