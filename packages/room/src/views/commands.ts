import { usualLanguage } from '@kata/catalog';
import { english, sayIn } from '@kata/locale';
import type { Round } from '@kata/retreat';
import type { Materials } from '../day/materials.ts';

/** This form works with or without a pnpm of one's own. */
export const kataCommand = (...words: readonly string[]): string =>
  ['npx pnpm', ...words].join(' ');

/** A moment as `14:30`, in local time. */
export const timeOf = (moment: number): string => new Date(moment).toTimeString().slice(0, 5);

/** A moment as `14:30+01:00`, which is right on a laptop in any time zone. */
export function deadlineOf(moment: number): string {
  const minutes = -new Date(moment).getTimezoneOffset();
  const offset = new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);
  return `${timeOf(moment)}${minutes < 0 ? '-' : '+'}${offset}`;
}

export const localeOption = ({ locale: { tag } }: Pick<Materials, 'locale'>): string[] =>
  tag === english.tag ? [] : ['--locale', tag];

/** Without `endsAt`, the round's minutes count from the pair's first change. */
export function newRoundCommand(
  round: Round,
  materials: Pick<Materials, 'locale'>,
  { twistCode, endsAt }: { twistCode?: string; endsAt?: number },
): string {
  return kataCommand(
    'kata:new',
    ...round.templates,
    ...(round.keepsCode ? [] : ['--kata', round.kata]),
    ...Object.entries(round.set).flatMap(([name, value]) => ['--set', oneWord(`${name}=${value}`)]),
    ...(twistCode ? ['--twist', twistCode] : []),
    ...localeOption(materials),
    ...(endsAt ? ['--until', deadlineOf(endsAt)] : ['--minutes', String(round.minutes)]),
  );
}

/** A shell would split `1,5 min` at the space, and PowerShell at the comma too. */
const oneWord = (text: string): string => text.replace(/\s/g, '').replaceAll(',', '.');

/** Goes wherever a room reads the command that opens a round. It is Markdown. */
export function languageNote({
  locale,
  languages,
}: Pick<Materials, 'locale' | 'languages'>): string {
  const all = languages.filter((name) => name !== usualLanguage);
  const example = all.find((name) => name === 'python') ?? all[0];
  const others = all.filter((name) => name !== example).join(', ');
  return example ? sayIn(locale)('command.language', { example, others }) : '';
}
