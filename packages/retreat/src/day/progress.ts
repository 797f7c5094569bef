import type { Slide } from './agenda.ts';
import { isUp } from './clock.ts';
import type { Entry } from './entries.ts';
import type { Position } from './position.ts';
import type { Retreat } from './retreat.ts';

export type Progress = 'coming' | 'running' | 'finished';

/** How far the day has got with an entry. A round runs while its build does. */
export function progressOf(id: string, retreat: Retreat, where: Position, now: number): Progress {
  if (!hasBegun(id, retreat, where)) return 'coming';
  const isHere = mainSlide(id, where) === where.current;
  return isHere && !isUp(retreat.clocks[where.current.id], now) ? 'running' : 'finished';
}

/** The entries that have begun, which keep their places. */
export const thePast = (retreat: Retreat, where: Position): Entry[] =>
  where.entries.filter(({ id }) => hasBegun(id, retreat, where));

function hasBegun(id: string, { clocks }: Retreat, where: Position): boolean {
  const slide = mainSlide(id, where);
  if (!slide) return false;
  if (slide !== where.current) return slide.order < where.current.order;
  return slide.kind === 'welcome' || slide.id in clocks;
}

const mainSlide = (id: string, { agenda }: Position): Slide | undefined =>
  agenda.find((slide) => slide.id === id || slide.id === `${id}/build`);
