import { sayIn, type Locale, type Say } from '@kata/locale';
import type { Moment } from '../moments.ts';
import type { StepView } from '../view.ts';

/** How the page says things, in one language. */
export interface Wording {
  readonly say: Say;
  /** A span of time, as a stopwatch shows it. */
  readonly span: (length: number) => string;
}

export function wordingIn(locale: Locale): Wording {
  const say = sayIn(locale);
  function span(length: number): string {
    const total = Math.ceil(length / 1000);
    return say('replay.span', { minutes: Math.floor(total / 60), seconds: total % 60 });
  }
  return { say, span };
}

/** The one word for a step, which also gives it its color. */
export const kindOf = ({
  cause,
  color,
}: StepView): 'green' | 'red' | 'broken' | 'revert' | 'take-back' =>
  cause === 'save' ? (color ?? 'broken') : cause;

export function factOf(moment: Moment, { say, span }: Wording): string {
  switch (moment.kind) {
    case 'longest-red':
      return say('replay.longest-red.fact', { time: span(moment.length) });
    case 'largest-step':
      return say('replay.largest-step.fact', { count: moment.lines });
    case 'never-failed':
      return say('replay.never-failed.fact', { test: moment.test });
    case 'no-refactoring':
      return say('replay.no-refactoring.fact', { count: moment.greens });
  }
}
