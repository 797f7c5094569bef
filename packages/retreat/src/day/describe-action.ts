import type { Action } from './action.ts';
import { nameOf } from './guests.ts';
import type { Position } from './position.ts';
import type { Retreat } from './retreat.ts';

/** An action in a few words, to follow "Undo". */
export function describeAction(action: Action, retreat: Retreat, { rounds }: Position): string {
  const name = 'guest' in action ? nameOf(retreat, action.guest) : '';
  const number = rounds.find(({ id }) => 'round' in action && id === action.round)?.number ?? '';
  switch (action.type) {
    case 'presence':
      return `marking ${name} ${action.isPresent ? 'present' : 'absent'}`;
    case 'walk-in':
      return `adding ${action.names
        .trim()
        .replace(/\s*\n\s*/g, ', ')
        .slice(0, 100)}`;
    case 'rename':
      return `renaming ${name}`;
    case 'remove':
      return `removing ${name}`;
    case 'laptop':
      return `${name}’s laptop`;
    case 'same-person':
      return `the answer about ${name}`;
    case 'swap':
      return `swapping ${action.guests.map((id) => nameOf(retreat, id)).join(' and ')}`;
    case 'redraw':
    case 'reseat':
      return 'the new groups';
    case 'templates':
    case 'twist':
    case 'minutes':
      return `the change to round ${number}`;
    case 'drop-round':
      return `dropping round ${number}`;
    case 'add-round':
      return 'adding a round';
    case 'restore-round':
      return 'going back to the plan';
    case 'same-round':
      return 'the answer about the plan';
    case 'lunch':
      return 'the change to lunch';
    case 'pause':
    case 'resume':
    case 'extend':
    case 'restart-clock':
      return 'the change to the clock';
    case 'new-day':
      return 'the new day';
    default:
      return 'moving the day';
  }
}
