import { sayIn } from '@kata/locale';
import type { ProjectorView } from './projector-view.ts';

/** A round for a chat window: its rule, its groups and its command. */
export function chatText(view: ProjectorView): string {
  const { round, cards, limits, groups, commands, clock, isBuilding } = view;
  const say = sayIn(view.locale);
  const left = isBuilding && clock?.pausedAt !== undefined && clock.endsAt - clock.pausedAt;
  const groupLines = groups.map(({ number, names, language }) =>
    [say('chat.group', { number, names }), ...(language ? [`(${language})`] : [])].join(' '),
  );
  return [
    say('chat.round', { round, title: cards.map(({ title }) => title).join(' + ') }),
    left &&
      `${say('chat.paused', { minutes: Math.ceil(left / 60_000) })} ${say('clock.pause-yours')}`,
    ...cards.map(({ rule, summary }) => rule || summary),
    limits && say('limits.thresholds', { thresholds: limits }),
    groupLines.join('\n'),
    [say('command.windows'), view.languageNote].join(' ').trim(),
    `${say('command.type')}\n${commands.open}`,
    commands.move && `${say('chat.moved')}\n${commands.move}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
