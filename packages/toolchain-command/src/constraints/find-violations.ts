import { namedBy, type Advice, type Files, type RoundSettings } from '@kata/toolchain';
import { fileKinds } from '../language/file-kinds.ts';
import type { Language, LanguageFolder } from '../language/language.ts';
import { matches } from '../language/matches.ts';
import { rules, type Code } from './rules.ts';
import { tableOf } from './table.ts';

type Found = Extract<Advice, { type: 'constraints' }>;

const tableFor = ({ tables }: Language, file: string): LanguageFolder | undefined =>
  tables.find(({ files }) => namedBy(files.source)(file));

/** Whether a constraint can be checked in a round that starts with these files. */
export const canCheck = (language: Language, constraint: string, files: Files): boolean =>
  rules.has(constraint) && [...files.keys()].some((file) => tableFor(language, file));

export async function findViolations(
  language: Language,
  files: Files,
  round: RoundSettings,
): Promise<Found> {
  const { kindOf } = fileKinds(language);
  const violations: Found['violations'][number][] = [];
  let unparsable: Found['unparsable'];

  for (const [file, text] of files) {
    const [kind, table] = [kindOf(file), tableFor(language, file)];
    const applying = [...rules].filter(
      ([name, { coversTests }]) =>
        round.rules.constraints.includes(name) &&
        (kind === 'production' || (kind === 'test' && coversTests)),
    );
    if (!table || applying.length === 0) continue;

    const lineAt = (offset: number): number => text.slice(0, offset).split('\n').length;
    const pieces = (await tableOf(table))(text);
    if ('errorAt' in pieces) {
      unparsable ??= { message: 'Syntax error', file, line: lineAt(pieces.errorAt) };
      continue;
    }
    const found = applying.flatMap(([constraint, { check, coversTests }]) =>
      check(coversTests ? { text, pieces } : withoutTests({ text, pieces }, table), round).map(
        ({ start, message }) => ({ constraint, message, file, line: lineAt(start) }),
      ),
    );
    const oneALine = new Map(found.map((each) => [`${each.line} ${each.constraint}`, each]));
    violations.push(...[...oneALine.values()].sort((one, other) => one.line - other.line));
  }
  return { type: 'constraints', violations, ...(unparsable && { unparsable }) };
}

function withoutTests({ text, pieces }: Code, { files }: LanguageFolder): Code {
  const tests = matches(files.testsInside, text);
  const isInTests = (offset: number): boolean =>
    tests.some(
      ({ index, match = '' }) => Number(index) <= offset && offset < Number(index) + match.length,
    );
  return { text, pieces: pieces.filter(({ start }) => !isInTests(start)) };
}
