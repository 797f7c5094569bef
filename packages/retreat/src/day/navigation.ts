import type { Retreat } from './retreat.ts';
import { isStep, type Slide } from './agenda.ts';
import { isRunning, isUp, onTheMinute, startClock, type Clock } from './clock.ts';
import { position, type Day, type Position } from './position.ts';

const isBefore = (one: Slide, other: Slide): boolean => one.order < other.order;

/** Puts a slide on the wall, and leaves the day where it is. */
export function look(retreat: Retreat, slide: Slide, current: Slide, now: number): Retreat {
  return { ...retreat, look: slide.id === current.id ? undefined : { slide: slide.id, at: now } };
}

/** When time runs out during a look, the wall goes back to where the day is. */
export function endLookAtDeadline(retreat: Retreat, day: Day, now: number): Retreat {
  const { current } = position(retreat, day);
  const clock = retreat.clocks[current.id];
  const ranOut = isUp(clock, now) && !isUp(clock, retreat.look?.at ?? 0);
  return ranOut ? look(retreat, current, current, now) : retreat;
}

export function moveDay(retreat: Retreat, { id }: Slide, now: number): Retreat {
  if (id === retreat.slide) return { ...retreat, look: undefined };
  const reached = { ...retreat.reached, [id]: now };
  return { ...retreat, slide: id, look: undefined, showsTime: false, reached };
}

/** Moves the day. It cannot be put before a build whose clock runs, which would silence the chime. */
export function go(retreat: Retreat, slide: Slide, where: Position, now: number): Retreat {
  const build = where.find(`${slide.round.id}/build`) ?? slide;
  const isInMidRound =
    slide.kind !== 'welcome' && isBefore(slide, build) && isRunning(retreat.clocks[build.id], now);
  const target = isInMidRound ? build : slide;
  return look(moveDay(retreat, target, now), slide, target, now);
}

/** Back only looks, except at a slide that was left too soon: its clock takes the day back. */
export function stepBack(retreat: Retreat, where: Position, now: number): Retreat {
  const { current, shown } = where;
  if (isBefore(current, shown)) return look(retreat, current, current, now);
  const previous = wayBack(retreat, where).findLast((slide) => isBefore(slide, shown)) ?? shown;
  return previous !== shown && isRunning(retreat.clocks[previous.id], now)
    ? moveDay(retreat, previous, now)
    : look(retreat, previous, current, now);
}

/** Next retraces a look, and then moves the day and starts clocks. */
export function stepForward(retreat: Retreat, where: Position, now: number): Retreat {
  const { agenda, current, shown } = where;
  const after = (slide: Slide): Slide => agenda[agenda.indexOf(slide) + 1] ?? slide;
  const isBuilding = current.kind === 'build' && isRunning(retreat.clocks[current.id], now);

  // One press too many must not drop the alarm, so it takes two to end a build early.
  if (isBuilding && shown === current) return look(retreat, after(current), current, now);
  if (shown !== current && !(isBuilding && shown === after(current))) {
    const nearer = wayBack(retreat, where).find((slide) => isBefore(shown, slide));
    return look(retreat, nearer ?? current, current, now);
  }
  const next = after(shown);
  const moved = moveDay(moveDay(retreat, shown, now), next, now);
  return isRunning(retreat.clocks[next.id], now) ? moved : start(moved, next, now);
}

/** Once a round has started, the way back to its rules passes by the other rounds. */
function wayBack({ clocks }: Retreat, { agenda, current }: Position): Slide[] {
  const { id, kata } = current.round;
  const hasStarted = `${id}/build` in clocks;
  return agenda
    .filter((slide) => isBefore(slide, current))
    .filter(
      ({ round, kind }) =>
        !hasStarted ||
        round.id === id ||
        (!isStep(kind) && !['lunch', 'page'].includes(kind) && round.kata === kata),
    );
}

/** Laptops that have a deadline, even one that has passed, need to hear of the new one. */
export const restart = (retreat: Retreat, slide: Slide, now: number): Retreat =>
  start(retreat, slide, now, slide.id in retreat.clocks);

function start(retreat: Retreat, slide: Slide, now: number, wasMoved = false): Retreat {
  if (slide.minutes === undefined) return retreat;
  const exact = startClock(slide.minutes, now);
  const clock = slide.kind === 'build' ? onTheMinute(exact) : exact;
  return withClock(retreat, slide, { ...clock, wasMoved });
}

export const withClock = (retreat: Retreat, { id }: Slide, clock: Clock): Retreat => ({
  ...retreat,
  clocks: { ...retreat.clocks, [id]: clock },
});
