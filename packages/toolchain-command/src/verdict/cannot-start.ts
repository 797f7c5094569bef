import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import type { Reply } from '../processes/reply.ts';

/** How sh and a batch file tell of a command that they cannot find or run. */
export const cannotStart = ({ code = 0 }: Reply): boolean => [126, 127, 9009].includes(code);

/**
 * cmd.exe ends with 1 for a program that it cannot find, as failing tests do, and says so in the
 * laptop's own language. In every language, it puts the program's name in quotes.
 */
export function cmdCannotFind(
  command: string,
  { code, output }: Pick<Reply, 'code' | 'output'>,
  { cwd, env }: { cwd: string; env: NodeJS.ProcessEnv },
): boolean {
  const folders = [cwd, ...(env.PATH ?? '').replaceAll('"', '').split(delimiter)];
  const endings = ['', ...(env.PATHEXT ?? '.COM;.EXE;.BAT;.CMD').split(';')];
  const exists = (program: string): boolean =>
    folders.some((folder) =>
      endings.some((end) => existsSync(resolve(cwd, folder, program + end))),
    );
  const isQuoted = (program: string): boolean =>
    output.replace(/['„“”«»‘’]/g, '"').includes(`"${program}"`);

  const programs = [...command.matchAll(/(?:^|[&|(])\s*(?:"([^"]+)"|([^\s&|()"]+))/g)].map(
    ([, quoted, bare]) => quoted ?? bare ?? '',
  );
  // Of a path that leads nowhere, it names nothing. A later one may be missing because a build failed.
  const startsWithPath = (program: string): boolean =>
    /^[^%]*\\[^%]*$/.test(program) && program === programs[0];
  const isMissing = (program: string): boolean =>
    (isQuoted(program) || startsWithPath(program)) && !exists(program);
  return (
    code === 1 && (programs.some(isMissing) || output.includes('is not recognized as an internal'))
  );
}
