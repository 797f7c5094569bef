import { broken, type Verdict } from '@kata/toolchain';
import type { Reply } from '../processes/reply.ts';
import { shown } from './problems.ts';

/** How sh and cmd.exe tell of a command that they cannot find or run. */
const cannotStart = ({ code = 0, output }: Reply): boolean =>
  [126, 127, 9009].includes(code) || output.includes('is not recognized as an internal');

/** sh adds 128 to the number of a signal, and Windows has its own codes for a crash. */
const wasKilled = ({ code = 0 }: Reply): boolean =>
  (code > 128 && code <= 128 + 15) || (code >= 0xc0000000 && code < 0xd0000000);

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
  if (cannotStart(reply))
    return broken({ message: 'The test command could not start. Is it installed?' }, output);
  if (wasKilled(reply))
    return broken({ message: 'The test command crashed, or was killed.' }, output);
  // A test command ends with what failed, and the screen has room only for the start of its output.
  const end = output.match(/^.*\S.*$/gm)?.slice(-8) ?? [];
  const message = [`It ended with exit code ${String(reply.code)}.`, ...end].join('\n');
  return { ...verdict, color: 'red', failing: [{ name, message }] };
}
