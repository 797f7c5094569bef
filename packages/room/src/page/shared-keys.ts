import type { Action } from '@kata/retreat';
import type { ProjectorView } from '../views/projector-view.ts';
import { switchTheme } from './theme.ts';
import type { Send } from './use-room.ts';

type SharedKey =
  'ArrowRight' | 'PageDown' | 'ArrowLeft' | 'PageUp' | 'c' | 'p' | '+' | 't' | 'r' | 'l' | 'h';

/** The keys that work in both views. A clicker sends Page Down and Page Up. */
export function sharedKeys<View>(
  send: Send<View>,
  wallOf: (view: View) => ProjectorView,
): Record<SharedKey, () => void> {
  const key = (actionFor: (wall: ProjectorView) => Action) => () =>
    void send((view) => actionFor(wallOf(view)));
  const lookOrReturn = (name: 'rules' | 'limits'): (() => void) =>
    key(({ current, slide }) => ({
      type: 'look',
      slide: current[name] === slide ? undefined : current[name],
    }));
  const next = key(({ slide }) => ({ type: 'next', from: slide }));
  const back = key(({ slide }) => ({ type: 'back', from: slide }));
  return {
    ArrowRight: next,
    PageDown: next,
    ArrowLeft: back,
    PageUp: back,
    r: lookOrReturn('rules'),
    l: lookOrReturn('limits'),
    h: key(({ pageSlides, slide }) => ({
      type: 'look',
      slide: pageSlides[pageSlides.indexOf(slide) + 1],
    })),
    c: key(({ current, showsTime }) => ({
      type: 'show-time',
      slide: current.id,
      shown: !showsTime,
    })),
    p: key(({ current, clock }) => ({
      type: clock?.pausedAt === undefined ? 'pause' : 'resume',
      slide: current.id,
    })),
    '+': key((wall) => extendBy(5, wall)),
    t: switchTheme,
  };
}

export const extendBy = (minutes: number, { current, clock }: ProjectorView): Action => ({
  type: 'extend',
  slide: current.id,
  endsAt: clock?.endsAt,
  minutes,
});
