import { orderOf } from './agenda.ts';
import { timeOfDay, type Plan } from './plan.ts';
import { position, type Day } from './position.ts';
import type { Retreat } from './retreat.ts';
import { roundsOf, type Round } from './rounds.ts';

export interface Slot {
  /** As `08:30`. */
  readonly time: string;
  readonly title: string;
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

/** A stretch of the day, from the slide with this id on. One with a title starts a slot. */
interface Step extends Partial<Omit<Slot, 'time'>> {
  readonly id: string;
  readonly length: number;
}

function stepsOf({ minutes, lunch }: Plan, rounds: readonly Round[]): Step[] {
  const stepsIn = (round: Round): Step[] => {
    const { number } = round;
    const first = number === 1 ? '1/limits' : `${number}/problem`;
    return [
      { id: first, length: minutes.setup, title: `Round ${number}`, round },
      { id: `${number}/build`, length: round.minutes },
      { id: `${number}/delete`, length: minutes.retrospective },
      lunch?.after === number
        ? { id: `${number}/lunch`, length: lunch.minutes, title: 'Lunch' }
        : { id: `${number}/break`, length: minutes.break },
    ];
  };
  return [
    { id: '1/welcome', length: minutes.welcome, title: 'Welcome' },
    ...rounds.flatMap(stepsIn),
    { id: `${rounds.length}/closing`, length: minutes.closing, title: 'Closing circle' },
    { id: `${rounds.length + 1}/welcome`, length: 0, title: 'End' },
  ];
}

const lengthOf = (steps: readonly Step[]): number =>
  steps.reduce((sum, { length }) => sum + length, 0);

const slotsOf = (steps: readonly Step[], startOf: (index: number) => number): Slot[] =>
  steps.flatMap(({ title, round }, index) =>
    title ? { time: timeOfDay(startOf(index)), title, ...(round && { round }) } : [],
  );

/** What has happened keeps its time, and what is to come follows on from the step under way. */
export function forecast(retreat: Retreat, day: Day, now: number): Forecast {
  const { plan, rounds, current } = position(retreat, day);
  const steps = stepsOf(plan, rounds);
  const stepOf = (id: string): number => steps.findLastIndex((at) => orderOf(at.id) <= orderOf(id));
  const here = stepOf(current.id);
  const { minuteOf, isToday } = calendar(plan, now);

  const planned = (index: number): number => plan.start + lengthOf(steps.slice(0, index));
  const arrivals = Object.entries(retreat.reached ?? {}).filter(([, at]) => isToday(at));
  function began(index: number): number {
    const times = arrivals.filter(([id]) => stepOf(id) === index).map(([, at]) => minuteOf(at));
    // The welcome is on the wall long before it starts, so nothing tells when it did.
    return index > 0 && times.length > 0 ? Math.min(...times) : planned(index);
  }
  function endOfThisStep(): number {
    const clock = retreat.clocks[current.id];
    if (clock && isToday(clock.endsAt))
      return minuteOf(Math.max(now, clock.endsAt + now - (clock.pausedAt ?? now)));
    const due = began(here) + (steps[here]?.length ?? 0);
    const isUnderWay = current.kind !== 'welcome' && arrivals.length > 0;
    return isUnderWay ? Math.max(due, minuteOf(now)) : due;
  }
  const startOf = (index: number): number =>
    index <= here ? began(index) : endOfThisStep() + lengthOf(steps.slice(here + 1, index));

  const plannedEnd = plan.start + lengthOf(stepsOf(day.plan, roundsOf(day.plan, day.templates)));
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
