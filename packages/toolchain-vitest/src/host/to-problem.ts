import { stripVTControlCharacters } from 'node:util';
import { normalizePath } from 'vite';
import { outputShown, type Problem } from '@kata/toolchain';

/** An error as vitest hands it over. A test can throw anything, so any part may be missing. */
export interface Thrown {
  readonly name?: string;
  readonly message?: unknown;
  readonly diff?: string;
  readonly stacks?: readonly { file: string; line: number }[];
  readonly cause?: Thrown;
}

const howToAccept = '\nIf the change is right, press s in the watcher, or run `pnpm test -u`.';

/** Keeps what the pair needs of an error: its message, its diff and their own line. */
export function toProblem(error: Thrown, root: string): Problem {
  // fast-check tells the counterexample, and its cause tells what was wrong with it.
  const cause = error.cause?.message === undefined ? undefined : toProblem(error.cause, root);
  const frame = error.stacks?.find(({ file }) => file.startsWith(`${root}/`));
  const kind = /^(Assertion)?Error$/.test(error.name ?? 'Error') ? '' : `${String(error.name)}: `;
  const message = [kind + String(error.message), cause?.message].filter(Boolean).join('\n');
  return {
    message: tidy(message, root) + (/^Snapshot `[^]*` mismatched/.test(message) ? howToAccept : ''),
    diff: error.diff === undefined ? cause?.diff : tidy(error.diff, root),
    file: cause?.file ?? frame?.file.slice(root.length + 1),
    line: cause?.line ?? frame?.line,
  };
}

/** The same for an error of a config, which vitest has not seen. */
export const toConfigProblem = (error: unknown, folder: string, file?: string): Problem => ({
  message: tidy(`The config does not load. ${String(error)}`, normalizePath(folder)),
  file,
});

/** Takes out the traces of how vitest runs modules, and fast-check's advice on its own options. */
export const tidy = (text: string, root: string): string =>
  stripVTControlCharacters(text.slice(0, outputShown))
    .replace(/\(0 ?, ?__vi\w+__\.([\w$]+)\)|__vi\w+__\./g, '$1')
    .replace(/\n+Hint: Enable verbose mode.*/, '')
    .replace(/[^]*?JSONError \{ path: "(.*?)", message: "(.*?)"[^]*/, '$1 is not valid JSON: $2.')
    .replaceAll(`${root}/`, '')
    .trim();
