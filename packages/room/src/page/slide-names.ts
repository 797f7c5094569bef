import { english, sayIn, type Say } from '@kata/locale';
import { isStep, type Slot } from '@kata/retreat';
import type { SlideView } from '../views/projector-view.ts';

const inEnglish = sayIn(english);

/** For the facilitator. */
export function describeSlide({ kind, round, page }: Omit<SlideView, 'id'>): string {
  if (kind === 'page') return `Page: ${page ?? ''}`;
  return `${isStep(kind) ? `Round ${round}: ` : ''}${inEnglish(`slide.${kind}`)}`;
}

export const describeSlot = (
  { kind, round = 0 }: { kind: Slot['kind']; round?: number },
  say: Say = inEnglish,
): string =>
  kind === 'round'
    ? say('day.round', { round })
    : say(kind === 'end' ? 'day.end' : `slide.${kind}`);

/** A time such as `08:30`, as the language writes it. */
export const describeTime = (time: string, say: Say): string =>
  say('time', { time: new Date(`2000-01-01T${time}`) });
