import type { Action } from './action.ts';
import type { Position } from './position.ts';
import { progressOf } from './progress.ts';
import type { Retreat } from './retreat.ts';

/** Whether the action's target has changed since its page saw it, as when it was done already. */
export function isStale(action: Action, retreat: Retreat, where: Position, now: number): boolean {
  const { current, shown, entries } = where;
  const isElsewhere = 'slide' in action && action.slide !== current.id;
  const isOver = (round: string): boolean =>
    round !== current.round.id || progressOf(round, retreat, where, now) === 'finished';
  switch (action.type) {
    case 'next':
    case 'back':
      return action.from !== shown.id;
    case 'pause':
    case 'resume':
    case 'show-time':
      return isElsewhere;
    case 'extend':
    case 'restart-clock':
      return isElsewhere || action.endsAt !== retreat.clocks[current.id]?.endsAt;
    case 'add-round': {
      const index = entries.findIndex(({ id }) => id === action.after);
      return index < 0 || entries[index + 1]?.id !== action.before;
    }
    case 'reseat':
      return isOver(action.round);
    case 'redraw':
    case 'swap': {
      const groups = retreat.draws[action.round]?.groups ?? [];
      return isOver(action.round) || action.groups.join(' ') !== groups.join(' ');
    }
    case 'undo':
      return action.step !== retreat.history.at(-1)?.id;
    default:
      return false;
  }
}
