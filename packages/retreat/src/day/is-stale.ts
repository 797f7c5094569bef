import type { Action } from './action.ts';
import type { Position } from './position.ts';
import type { Retreat } from './retreat.ts';

/** Whether the action's target has changed since its page saw it, as when it was done already. */
export function isStale(action: Action, retreat: Retreat, where: Position): boolean {
  const { current, shown, entries } = where;
  const isElsewhere = 'slide' in action && action.slide !== current.id;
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
      return action.round !== current.round.id;
    case 'redraw':
    case 'swap': {
      const groups = retreat.draws[action.round]?.groups ?? [];
      return action.round !== current.round.id || action.groups.join(' ') !== groups.join(' ');
    }
    case 'undo':
      return action.step !== retreat.history.at(-1)?.id;
    default:
      return false;
  }
}
