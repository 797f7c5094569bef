import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { definitionSchema } from './definition.ts';
import { languagesWithTables, type Language } from './language.ts';

/** The language of `--run`: any project, judged by a command as it is typed in a terminal. */
export function commandLanguage(
  folder: string,
  { run, tests }: { run: string; tests?: readonly string[] },
): Language {
  const text = readFileSync(new URL('usual-names.yaml', import.meta.url), 'utf8');
  const usual = Object.entries(parse(text) as Record<string, string>);
  const files = Object.fromEntries(usual.map(([kind, names]) => [kind, names.match(/\S+/g)]));
  const own = tests?.map((glob) => glob.replaceAll('\\', '/').replace(/^\.\//, '/'));
  const definition = definitionSchema.required({ test: true }).parse({
    title: `\`${run}\``,
    files: { ...files, source: ['*'], tests: own ?? files.tests },
    // The command may be a build tool that is large by nature.
    test: { command: run, report: 'any', seconds: 60, megabytes: 2048 },
  });
  return { ...definition, folder, tables: languagesWithTables(folder), isOwnCommand: true };
}
