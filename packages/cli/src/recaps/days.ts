import type { RoundRecap } from '@kata/workbench';

/** The date in this laptop's time zone, such as `2030-11-16`. */
export function dayOf({ began }: RoundRecap): string {
  const offset = new Date(began).getTimezoneOffset() * 60_000;
  return new Date(began - offset).toISOString().slice(0, 10);
}

/** The dates that have recaps, the latest last. */
export const daysOf = (recaps: readonly RoundRecap[]): string[] =>
  [...new Set(recaps.map(dayOf))].sort();

/** A day's recaps in the order of their rounds. By default it is the latest. */
export const onDay = (recaps: readonly RoundRecap[], day = daysOf(recaps).at(-1)): RoundRecap[] =>
  recaps.filter((recap) => dayOf(recap) === day).sort((one, other) => one.began - other.began);
