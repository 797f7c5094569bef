import { followRoster } from './follow-roster.ts';
import { dayStateSchema, newIds, type DayState, type Retreat } from './retreat.ts';

const maxSteps = 50;

/** The day without its files, its history and any look. */
const stateOf = (retreat: Retreat): DayState =>
  // The schema drops the other fields, and puts these in one order.
  dayStateSchema.parse(retreat);

/** Lets `undo` take back the step from `before` to `after`, unless it left the day as it was. */
export function remember(before: Retreat, after: Retreat, label: string): Retreat {
  const day = stateOf(before);
  if (JSON.stringify(day) === JSON.stringify(stateOf(after))) return after;
  const ids = newIds(after, 'step');
  const history = [...before.history, { id: ids.next(), label, day }].slice(-maxSteps);
  return { ...after, ...ids.taken(), history };
}

export function undo({ history, ...retreat }: Retreat): Retreat {
  const { day } = history.at(-1) ?? { day: retreat };
  const clocks = Object.entries(day.clocks).map(([id, clock]) => {
    // Laptops may have taken the deadline or the pause that is being undone.
    const { endsAt, pausedAt } = retreat.clocks[id] ?? clock;
    const hasMoved = clock.endsAt !== endsAt || clock.pausedAt !== pausedAt;
    return [id, hasMoved ? { ...clock, wasMoved: true } : clock] as const;
  });
  // The roster's file may have changed since.
  return followRoster({
    ...retreat,
    ...day,
    clocks: Object.fromEntries(clocks),
    look: undefined,
    showsTime: retreat.showsTime && day.slide === retreat.slide,
    history: history.slice(0, -1),
  });
}
