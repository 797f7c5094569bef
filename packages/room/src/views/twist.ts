import { twistCode } from '@kata/catalog';
import type { Retreat, Round } from '@kata/retreat';
import type { DayStore } from '../day/day-store.ts';

interface Twist {
  readonly choices: readonly string[];
  /** By the facilitator or by chance. */
  readonly chosen?: string;
  /** What pairs type. It gives nothing away. */
  readonly code?: string;
}

/** A round's twist. The same seed and plan give the same twists and codes, on paper and on the wall. */
export async function twistOf(
  { hasTwist, kata, twist, twistNumber }: Round,
  { seed }: Retreat,
  store: Pick<DayStore, 'twistsOf'>,
): Promise<Twist> {
  const choices = hasTwist ? await store.twistsOf(kata) : [];
  const chosen =
    choices.find((name) => name === twist) ?? choices[(seed + twistNumber) % choices.length];
  const salt = 10 + ((Math.floor(seed / 1000) + twistNumber) % 90);
  return { choices, chosen, code: chosen && twistCode(chosen, String(salt)) };
}
