import { shortened, type Files, type Problem } from '@kata/toolchain';
import type { Definition } from '../language/definition.ts';
import { matches } from '../language/matches.ts';

type Place = Pick<Problem, 'file' | 'line'>;

/** As in `life.go:12`, `life.t line 12`, `"life.py", line 12` and `Life.cs(12,3)`. */
const fileAndLine = /(?<![^\s"'([])([^\s"'([]{1,300}?)(?::|"?,? line |:line |\()(\d+)/g;

/** The first line of the pair's own files that a text names. */
export function firstPlace(text: string, files: Files): Place {
  for (const [, path = '', line] of text.matchAll(fileAndLine)) {
    const file = ownFile(path, files);
    if (file) return { file, line: Number(line) };
  }
  return {};
}

/** A tool may give only the file's name, or put its module's name first. An absolute path is a library's. */
function ownFile(given: string, files: Files): string | undefined {
  const path = given.replaceAll('\\', '/').replace(/^\.\//, '');
  if (files.has(path)) return path;
  if (/^(\w:)?\//.test(path)) return undefined;
  const names = [...files.keys()];
  const endings = names.filter((file) => path.endsWith(`/${file}`));
  const [longest] = endings.sort((one, other) => other.length - one.length);
  return longest ?? names.find((file) => file.endsWith(`/${path}`));
}

/** What a compiler or a loader complains of, each once. */
export function errorsIn(
  output: string,
  { errors }: Pick<Definition, 'errors'>,
  files: Files,
): Problem[] {
  const all = matches(errors, output).map(({ file: path = '', line, message = '' }) => {
    const file = ownFile(path.replace(/^.*\/\.\.\//, ''), files);
    return { message: message.trim(), ...(file && { file, line: Number(line) || undefined }) };
  });
  return [...new Map(all.map((problem) => [JSON.stringify(problem), problem])).values()];
}

export const namesUnwritten = (
  { message }: Problem,
  { unwritten }: Pick<Definition, 'unwritten'>,
): boolean => matches(unwritten, message).length > 0;

/** Makes the paths in a text relative to the folder in which the code ran. */
export const withoutFolder = (text: string, folder: string): string =>
  [`${folder}/`, `${folder}\\`, `${folder.replaceAll('\\', '/')}/`].reduce(
    (rest, prefix) => rest.replaceAll(prefix, ''),
    text,
  );

/** A process's output as the pair sees it: without a host's lines, and not too long. */
export const shown = (output: string, keep?: 'end'): string =>
  shortened(output.replace(/\n?^@kata .*\n?/gm, ''), keep);
