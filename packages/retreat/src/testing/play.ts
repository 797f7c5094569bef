import { applyAction } from '../day/apply-action.ts';
import { timeLeft, type Clock } from '../day/clock.ts';
import { followPlan, type Followed } from '../day/follow-plan.ts';
import { followRoster } from '../day/follow-roster.ts';
import { nameOf } from '../day/guests.ts';
import { endLookAtDeadline } from '../day/navigation.ts';
import { defaultPlan, type Plan } from '../day/plan.ts';
import { position, type Day, type Position } from '../day/position.ts';
import { newDay, type Retreat } from '../day/retreat.ts';
import { forecast, type Forecast } from '../day/timetable.ts';
import { asSent } from './as-sent.ts';

const usual = { keepsCode: false, hasTwist: false, isMob: false, takes: () => false };
export const templates: Day['templates'] = [
  { ...usual, name: 'mob', isMob: true },
  { ...usual, name: 'code-swap', keepsCode: true },
  { ...usual, name: 'twist', hasTwist: true },
  { ...usual, name: 'baby-steps', takes: (name) => name === 'step' },
];

type Wish = Parameters<typeof asSent>[0];
export const next = { type: 'next' };
export const go = (slide: string): Wish => ({ type: 'go', slide });
export const presence = (name: string, isPresent: boolean): Wish => ({
  type: 'presence',
  name,
  isPresent,
});

/** A time of day, as a moment. */
export const at = (time: string): number => new Date(`2030-01-05T${time}`).getTime();

interface Setting {
  readonly plan?: Plan;
  readonly people?: Retreat['people'];
  readonly from?: Retreat;
  readonly now?: number;
}

interface Outcome extends Position, Followed {
  readonly day: Day;
  readonly timetable: Forecast;
  readonly clock?: Clock;
  /** The minutes on that clock. */
  readonly left?: number;
  /** This round's, with people by name. */
  readonly groups?: string[][];
}

/** Plays actions in turn. A number among them lets that many minutes pass. */
export function play(
  script: readonly (Wish | number)[],
  { plan = defaultPlan, from, people = from?.people, now = 0 }: Setting = {},
): Outcome {
  const day = { plan, templates };
  const roster = people ?? Array.from('ABCDEFGH', (name) => ({ name }));
  let { retreat } = followPlan(
    followRoster({ ...(from ?? newDay(Math.random)), people: roster }),
    day,
    now,
  );
  for (const step of script) {
    if (typeof step === 'number') now += step * 60_000;
    else
      retreat = applyAction(retreat, asSent(step, endLookAtDeadline(retreat, day, now), day), day, {
        now,
        random: Math.random,
      });
  }
  const where = position(retreat, day);
  const clock = retreat.clocks[where.current.id];
  const { groups } = retreat.draws[where.current.round.id] ?? {};
  return {
    ...where,
    ...followPlan(retreat, day, now),
    day,
    timetable: forecast(retreat, day, now),
    clock,
    left: clock && timeLeft(clock, now) / 60_000,
    groups: groups?.map((group) => group.map((id) => nameOf(retreat, id))),
  };
}
