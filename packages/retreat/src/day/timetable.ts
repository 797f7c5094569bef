import { isLunch, lunchMinutes, type Entry } from './entries.ts';
import { timeOfDay, type Plan } from './plan.ts';
import { position, type Day, type Position } from './position.ts';
import { newDay, type Retreat } from './retreat.ts';
import type { Round } from './rounds.ts';

export interface Slot {
  /** As `08:30`. */
  readonly time: string;
  readonly kind: Entry['kind'] | 'end';
  readonly round?: Round;
}

/** The timetable as it now stands. */
export interface Forecast {
  readonly slots: readonly Slot[];
  /** The index of the slot that the day is in. */
  readonly now: number;
  /** How much later than planned the day will end. Negative when it will end early. */
  readonly minutesBehind: number;
  readonly plannedEnd: string;
}

/** A stretch of the day, from the slide with this `order` on. One with a kind starts a slot. */
interface Step extends Partial<Omit<Slot, 'time'>> {
  readonly order: number;
  readonly length: number;
}

function stepsOf({ minutes }: Plan, { entries, rounds, agenda, find }: Position): Step[] {
  const from = (id: string): number => find(id)?.order ?? Infinity;
  const stepsIn = (entry: Entry, index: number): Step[] => {
    const { id, kind } = entry;
    if (isLunch(entry)) return [{ order: from(id), length: lunchMinutes(entry), kind }];
    if (kind === 'welcome' || kind === 'closing')
      return [{ order: from(id), length: minutes[kind], kind }];
    const round = rounds.find((each) => each.id === id);
    const pause = agenda.find((slide) => slide.id === `${id}/break`);
    // The day's first problem is part of the welcome.
    const start = from(index === 1 ? `${id}/limits` : `${id}/problem`);
    return [
      { order: start, length: minutes.setup, kind, round },
      { order: from(`${id}/build`), length: round?.minutes ?? 0 },
      { order: from(`${id}/delete`), length: minutes.retrospective },
      ...(pause ? [{ order: pause.order, length: minutes.break }] : []),
    ];
  };
  return [...entries.flatMap(stepsIn), { order: Infinity, length: 0, kind: 'end' }];
}

const lengthOf = (steps: readonly Step[]): number =>
  steps.reduce((sum, { length }) => sum + length, 0);

const slotsOf = (steps: readonly Step[], startOf: (index: number) => number): Slot[] =>
  steps.flatMap(({ kind, round }, index) =>
    kind ? { time: timeOfDay(startOf(index)), kind, ...(round && { round }) } : [],
  );

/**
 * What has happened keeps its time, and what is to come follows on from the step under way.
 * A day that is still at its welcome can be late only if someone is there to see it: `isOnTheWall`.
 */
export function forecast(retreat: Retreat, day: Day, now: number, isOnTheWall = false): Forecast {
  const { plan } = day;
  const where = position(retreat, day);
  const { agenda, current } = where;
  const steps = stepsOf(plan, where);
  const stepOf = ({ order }: { order: number }): number =>
    steps.findLastIndex((step) => step.order <= order);
  const here = stepOf(current);
  const { minuteOf, isToday } = calendar(plan, now);
  // While an edit of the plan is not followed, the day is measured against the rounds that it keeps.
  const asWritten = newDay(Math.random, retreat);
  const plannedEnd = plan.start + lengthOf(stepsOf(plan, position(asWritten, day)));

  const arrivals = agenda.flatMap((slide) => {
    // The day may have been further on, and have gone back.
    const at = slide.order <= current.order ? retreat.reached[slide.id] : undefined;
    return at !== undefined && isToday(at) ? { step: stepOf(slide), minute: minuteOf(at) } : [];
  });
  function began(index: number): number {
    const planned = plan.start + lengthOf(steps.slice(0, index));
    // The welcome is on the wall long before it starts, so nothing tells when it did.
    if (index === 0) return Math.min(planned, began(1));
    const times = arrivals.filter(({ step }) => step === index).map(({ minute }) => minute);
    if (times.length > 0) return Math.min(...times);
    if (index >= here) return planned;
    // A step that was skipped lies between those around it.
    const earlier = arrivals.filter(({ step }) => step < index).map(({ minute }) => minute);
    return Math.min(Math.max(planned, ...earlier), began(index + 1));
  }
  function endOfThisStep(): number {
    const clock = retreat.clocks[current.id];
    if (clock && isToday(clock.endsAt))
      return minuteOf(Math.max(now, clock.endsAt + now - (clock.pausedAt ?? now)));
    const due = began(here) + (steps[here]?.length ?? 0);
    const isUnderWay =
      current.kind === 'welcome' ? isOnTheWall && minuteOf(now) < plannedEnd : arrivals.length > 0;
    return isUnderWay ? Math.max(due, minuteOf(now)) : due;
  }
  const startOf = (index: number): number =>
    index <= here ? began(index) : endOfThisStep() + lengthOf(steps.slice(here + 1, index));

  return {
    slots: slotsOf(steps, startOf),
    now: slotsOf(steps.slice(0, here + 1), startOf).length - 1,
    minutesBehind: Math.round(startOf(steps.length - 1)) - Math.round(plannedEnd),
    plannedEnd: timeOfDay(plannedEnd),
  };
}

const minute = 60_000;
const earliestStart = 6 * 60;

/** A plan has no date. Its day is the 24 hours around now that begin six hours before its start. */
function calendar({ start }: Plan, now: number) {
  const midnight = new Date(now + (earliestStart - start) * minute).setHours(0, 0, 0, 0);
  const startsAt = new Date(midnight).setMinutes(start);
  const minuteOf = (moment: number): number => start + Math.floor((moment - startsAt) / minute);
  return { minuteOf, isToday: (moment: number) => minuteOf(moment) >= start - earliestStart };
}

/** Such as "25 minutes behind. The day should end at 17:15, not 16:50." */
export function describeForecast({ slots, minutesBehind, plannedEnd }: Forecast): string {
  if (minutesBehind === 0) return `On time. The day should end at ${plannedEnd}.`;
  const count = Math.abs(minutesBehind);
  const gap = `${count} minute${count === 1 ? '' : 's'} ${minutesBehind > 0 ? 'behind' : 'ahead'}`;
  return `${gap}. The day should end at ${slots.at(-1)?.time ?? ''}, not ${plannedEnd}.`;
}
