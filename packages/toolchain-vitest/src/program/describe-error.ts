import { tidy } from '../host/to-problem.ts';
import { missingPackage } from '../libraries.ts';

/** What a program threw, with only the pair's own lines of its stack. */
export function describeError(error: unknown, folder: string): string {
  const message = tidy(String(error), folder);
  const frames = (error instanceof Error ? (error.stack ?? '') : '')
    .replaceAll('\\', '/')
    .split('\n')
    .filter((line) => /^\s+at /.test(line) && line.includes(`${folder}/`))
    .filter(
      (line) => !/node_modules|\?require/.test(line.slice(line.indexOf(folder) + folder.length)),
    )
    .map((line) => `  ${tidy(line, folder)}`);
  return [missingPackage({ message }, folder)?.message ?? message, ...frames].join('\n');
}
