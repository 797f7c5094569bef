import { define } from '../definition.ts';
import { noCalls, whenDue, type Referee } from '../referee.ts';
import { span } from '../threshold.ts';
import { formatSpan, minute } from '../times.ts';

/** Green within the step, or back to the last green. The state is when the step runs out. */
export const babySteps = define({
  name: 'baby-steps',
  traits: { reverts: true, interval: 'step' },
  thresholds: { step: span(2 * minute) },
  clashes: () => [
    [
      'baby-steps',
      'tcr',
      'one allows red until its timer runs out and the other reverts it at once',
    ],
  ],
  field: 'stepDue',
  referee: ({ step }): Referee<number> => ({
    start: step,
    judge(due, event) {
      const next = event.played + step;
      switch (event.type) {
        case 'verdict':
          return noCalls(event.color === 'green' ? next : due);
        case 'revert':
        case 'take-back':
          return noCalls(next);
        case 'wake':
          // Nobody saw this step run out, so it starts again.
          return noCalls(event.played >= due ? next : due);
        default:
          return whenDue(due, event, due, { type: 'revert', scope: 'everything', rings: true });
      }
    },
  }),
  rule: ({ thresholds }) =>
    `Save a green within ${formatSpan(thresholds.step)} of the last, or your code and tests go back to it, or to the start. Pause to talk.`,
  timer: ({ thresholds: { step }, state: due = step, played }) => ({
    text:
      played === 0
        ? `Step: ${formatSpan(step)}, from your first save.`
        : `Step: ${formatSpan(due - played)} left to save a green.`,
    isUrgent: due - played <= step / 4,
  }),
});
