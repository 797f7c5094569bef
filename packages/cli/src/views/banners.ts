import { driver, traitsOf } from '@kata/round';
import type { Message, RoundStatus } from '@kata/workbench';
import { asLines, asText } from '../terminal/as-text.ts';
import { colors } from '../terminal/colors.ts';
import { hint, withHints } from '../terminal/hint.ts';
import { replayLine } from './replay.ts';
import { describeRound } from './rules.ts';

/** A word that can be seen from across a table. */
export const loud = (word: string): string =>
  colors.isColorSupported ? colors.inverse(colors.bold(` ${word} `)) : word;

export const pausedLine = (): string => `${loud('PAUSED')} Press p to carry on.`;

/** Whether it comes with the terminal's bell. */
export const rings = ({ type }: Message): boolean =>
  ['time-up', 'rotate', 'revert', 'ring', 'twist'].includes(type);

/** The lines for an announcement, and nothing for a message about the code. */
export function bannerOf(message: Message, round?: RoundStatus): string[] | undefined {
  switch (message.type) {
    case 'time-up':
      return [
        `${loud('TIME IS UP')} Hands off the keyboard. Delete the code with r or \`${hint('kata:reset')}\`.`,
      ];
    case 'rotate':
      return round && [`${loud('ROTATE')} ${asText(driver(round.state))} takes the keyboard.`];
    case 'revert':
      return [
        `${loud('REVERTED')} ${asText(message.files.join(', '))}. Press u to take that back.`,
      ];
    case 'ring':
      return [`${loud('STEP OVER')} Undo what you have not saved. The next step has begun.`];
    case 'take-back':
      return [
        `${loud('TAKEN BACK')} ${asText(message.files.join(', ')) || 'No file differed'}. Press u again to undo that.`,
      ];
    case 'twist':
      return [loud('TWIST'), ...asLines(message.card)];
    case 'held':
      return [`${loud('SAVED')} Green or red? Call it: g for green, f for red.`];
    case 'reset':
      return (
        round && [
          `${loud(changeOf(round, message.isUndo))} Now playing ${describeRound(round)}.`,
          ...(message.recap && !message.isUndo && !traitsOf(round.rules).keepsCode
            ? [replayLine()]
            : []),
        ]
      );
    case 'closed':
      return [`${loud('CLOSED')} No round is open. \`${hint('kata:new')}\` opens one.`];
    case 'notice':
      return asLines(withHints(message.message));
    default:
      return undefined;
  }
}

function changeOf({ rules }: RoundStatus, isUndo: boolean): string {
  if (isUndo) return 'BROUGHT BACK';
  return traitsOf(rules).keepsCode ? 'NEW ROUND' : 'RESET';
}
