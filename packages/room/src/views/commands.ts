import type { Clock, Round } from '@kata/retreat';

/** This form works with or without a pnpm of one's own. */
export const kataCommand = (...words: readonly string[]): string =>
  ['npx pnpm', ...words].join(' ');

/** Goes wherever a whole room reads a command. PowerShell refuses a bare `npx` by default. */
export const onWindows = 'On Windows, type npx.cmd for npx';

/** A moment as `14:30`, in local time. */
export const timeOf = (moment: number): string => new Date(moment).toTimeString().slice(0, 5);

export function newRoundCommand(round: Round, clock?: Clock, twistCode?: string): string {
  return kataCommand(
    'kata:new',
    ...round.templates,
    ...(round.keepsCode ? [] : ['--kata', round.kata]),
    ...Object.entries(round.set).flatMap(([name, value]) => ['--set', oneWord(`${name}=${value}`)]),
    ...(twistCode ? ['--twist', twistCode] : []),
    ...(clock ? ['--until', timeOf(clock.endsAt)] : ['--minutes', String(round.minutes)]),
  );
}

/** A shell would split `1,5 min` at the space, and PowerShell at the comma too. */
const oneWord = (text: string): string => text.replace(/\s/g, '').replaceAll(',', '.');
