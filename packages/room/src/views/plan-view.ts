import {
  changedRounds,
  describeForecast,
  forecast,
  isLunch,
  lunchMinutes,
  position,
  progressOf,
  type PlannedRound,
  type PlanQuestion,
  type Progress,
  type Round,
  type Slot,
} from '@kata/retreat';
import type { DayStore } from '../day/day-store.ts';
import type { Today } from '../day/latest-files.ts';
import { twistOf } from './twist.ts';

export interface RoundView extends Pick<
  Round,
  'id' | 'number' | 'templates' | 'twist' | 'minutes'
> {
  readonly progress: Progress;
  readonly isChanged: boolean;
  readonly twists: readonly string[];
  /** The twist that the round will have, whether it was named or fell to chance. */
  readonly chosenTwist?: string;
}

/** A round that differs from the plan, and can still go back to it. */
export interface Difference {
  readonly id: string;
  /** Left out for a round that was dropped. */
  readonly number?: number;
  /** What the plan says. Left out for a round that was added. */
  readonly planned?: string;
}

export interface PlanView {
  /** The day's entries, in order. */
  readonly entries: readonly { id: string; progress: Progress }[];
  readonly rounds: readonly RoundView[];
  readonly timetable: readonly { time: string; kind: Slot['kind']; round?: string }[];
  readonly minutesBehind: number;
  /** How late the day is, and when it will end, as a sentence. */
  readonly forecast: string;
  readonly differences: readonly Difference[];
  readonly lunch?: { minutes: number; planned?: number; progress: Progress };
  readonly planQuestion?: Pick<PlanQuestion, 'round' | 'number' | 'hasBegun'> & {
    readonly planned: string;
    readonly choices: readonly { number: number; planned: string; line: string }[];
  };
}

export async function planView(today: Today, store: DayStore, now: number): Promise<PlanView> {
  const { retreat, materials, planQuestion } = today;
  const where = position(retreat, materials);
  const timetable = forecast(retreat, materials, now, true);
  const progress = (id: string): Progress => progressOf(id, retreat, where, now);
  const inWords = ({ templates, kata, minutes }: PlannedRound = { templates: [] }): string =>
    `${templates.join(' + ')}${kata ? ` on ${kata}` : ''}, ${minutes ?? materials.plan.minutes.build} min`;

  const lunch = where.entries.find(isLunch);
  const changed = changedRounds(retreat.entries);
  const lastBegun = retreat.entries.findLastIndex(({ id }) => progress(id) !== 'coming');

  async function describe(round: Round): Promise<RoundView> {
    const { id, number, templates, minutes, twist } = round;
    const { choices: twists, chosen: chosenTwist } = await twistOf(round, retreat, store);
    const isChanged = changed.some((entry) => entry.id === id);
    return {
      id,
      number,
      templates,
      minutes,
      twist,
      twists,
      chosenTwist,
      isChanged,
      progress: progress(id),
    };
  }

  return {
    entries: where.entries.map(({ id }) => ({ id, progress: progress(id) })),
    rounds: await Promise.all(where.rounds.map(describe)),
    timetable: timetable.slots.map((slot) => ({ ...slot, round: slot.round?.id })),
    minutesBehind: timetable.minutesBehind,
    forecast: describeForecast(timetable),
    differences: changed
      .filter(
        (entry) =>
          retreat.entries.indexOf(entry) > lastBegun ||
          (entry.planned && progress(entry.id) === 'running'),
      )
      .filter(({ isAdded, change }) => !(isAdded && change?.isDropped))
      .map(({ id, planned }) => ({
        id,
        number: where.rounds.find((round) => round.id === id)?.number,
        planned: planned && inWords(planned),
      })),
    lunch: lunch && {
      minutes: lunchMinutes(lunch),
      planned: lunch.planned,
      progress: progress(lunch.id),
    },
    planQuestion: planQuestion && {
      ...planQuestion,
      planned: inWords(planQuestion.planned),
      choices: planQuestion.choices.map((it) => ({ ...it, planned: inWords(it.planned) })),
    },
  };
}
