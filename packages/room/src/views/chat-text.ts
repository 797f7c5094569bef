import { onWindows } from './commands.ts';
import type { ProjectorView } from './projector-view.ts';

/** A round for a chat window: its rule, its groups and its command, for laptops in any time zone. */
export function chatText(view: ProjectorView): string {
  const { round, cards, limits, groups, groupNumbers, languages, commands, clock } = view;
  const anywhere = (command: string): string =>
    clock && view.isBuilding ? command + offsetAt(clock.endsAt) : command;
  const groupLines = groups.map((names, index) => {
    const language = languages[index] ? ` (${languages[index]})` : '';
    return `Group ${groupNumbers[index] ?? ''}: ${names.join(', ')}${language}`;
  });
  return [
    `Round ${round}: ${cards.map(({ title }) => title).join(' + ')}`,
    ...cards.map(({ rule, summary }) => rule || summary),
    limits && `In this round: ${limits}.`,
    groupLines.join('\n'),
    `${onWindows}.`,
    `Type:\n${anywhere(commands.open)}`,
    commands.move && `Started already? The deadline has moved:\n${anywhere(commands.move)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** This laptop's distance from UTC, as `+01:00`. */
function offsetAt(moment: number): string {
  const minutes = -new Date(moment).getTimezoneOffset();
  return (
    (minutes < 0 ? '-' : '+') + new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16)
  );
}
