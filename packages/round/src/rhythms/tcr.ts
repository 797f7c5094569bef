import { define } from '../definition.ts';
import { noCalls, whenDue, type Referee } from '../referee.ts';
import { choice } from '../threshold.ts';
import { formatSpan, second } from '../times.ts';

/** Long enough that nothing is deleted under the cursor. */
const grace = 2 * second;

const losesTheTest = 'with revert=everything, a failing test is deleted before anyone can pass it';

/** Test, then commit or revert. The state is when the last red save is reverted. */
export const tcr = define({
  name: 'tcr',
  traits: { reverts: true },
  thresholds: { revert: choice('something to revert', ['production', 'everything']) },
  clashes: ({ revert }) => (revert === 'everything' ? [['ping-pong', 'tcr', losesTheTest]] : []),
  field: 'revertDue',
  referee: ({ revert: scope }): Referee<number | undefined> => ({
    start: undefined,
    judge(due, event) {
      switch (event.type) {
        case 'verdict': {
          // Running the same code again neither calls for a revert nor escapes one.
          if (event.cause !== 'revert' && event.color === 'red' && event.changed.length === 0)
            return noCalls(due);
          const reverts = event.color === 'red' && event.cause === 'save' && !event.stopped;
          return noCalls(reverts ? event.played + grace : undefined);
        }
        case 'revert':
        case 'take-back':
        case 'wake':
          return noCalls(undefined);
        default:
          return whenDue(due, event, due, { type: 'revert', scope });
      }
    },
  }),
  nextStep({ color, onlyStarterFails, thresholds }) {
    if (thresholds.revert === 'production') return undefined;
    const both = 'write a test and the code that passes it, and save them together';
    if (color === 'green') return `refactor, then ${both}`;
    return onlyStarterFails ? both : undefined;
  },
  rule: ({ thresholds: { revert } }) =>
    `${formatSpan(grace)} after a red save, ${revert === 'production' ? 'your code goes' : 'your code and tests go'} back to the last green, or to the start.${revert === 'production' ? ' Your tests stay.' : ''}`,
});
