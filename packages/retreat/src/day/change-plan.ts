import { RetreatError } from '../retreat-error.ts';
import type { Action } from './action.ts';
import { withoutDraws } from './draws.ts';
import { isLunch, isRound, type Entry, type RoundChange, type RoundEntry } from './entries.ts';
import { withEntries } from './keep-the-past.ts';
import { maxRounds } from './plan.ts';
import { position, type Day, type Position } from './position.ts';
import { progressOf } from './progress.ts';
import { newIds, type Retreat } from './retreat.ts';

type RoundAction = Extract<
  Action,
  { type: 'templates' | 'twist' | 'minutes' | 'drop-round' | 'restore-round' }
>;

/** Changes, drops or restores a round, unless that would rewrite what has happened. */
export function changeRound(retreat: Retreat, action: RoundAction, day: Day, now: number): Retreat {
  const entry = retreat.entries.filter(isRound).find(({ id }) => id === action.round);
  const before = position(retreat, day);
  const round = before.rounds.find(({ id }) => id === entry?.id);
  if (!entry || (!round && !['drop-round', 'restore-round'].includes(action.type)))
    refuse('That round is no longer part of the day.');

  const changed = { ...entry, change: changeAfter(action, entry, round?.kata) };
  return replan(retreat, retreat.entries.with(retreat.entries.indexOf(entry), changed), day, now);
}

function changeAfter(
  action: RoundAction,
  { change, isAdded }: RoundEntry,
  kata?: string,
): RoundChange | undefined {
  switch (action.type) {
    case 'templates':
      return { ...change, templates: action.templates };
    case 'twist':
      return { ...change, twist: action.twist, twistFor: kata };
    case 'minutes':
      return { ...change, minutes: action.minutes };
    case 'drop-round':
      return { ...change, isDropped: true };
    case 'restore-round':
      return isAdded ? { isDropped: true } : undefined;
  }
}

export function addRound(retreat: Retreat, after: string, day: Day, now: number): Retreat {
  if (position(retreat, day).rounds.length >= maxRounds)
    refuse(`A day has at most ${maxRounds} rounds.`);
  const ids = newIds(retreat, 'round');
  const index = retreat.entries.findIndex(({ id }) => id === after) + 1;
  const added: Entry = { kind: 'round', id: ids.next(), isAdded: true };
  return replan(
    { ...retreat, ...ids.taken() },
    retreat.entries.toSpliced(index, 0, added),
    day,
    now,
  );
}

function replan(retreat: Retreat, entries: Entry[], day: Day, now: number): Retreat {
  const changed = withEntries(retreat, entries, day, now);
  const [before, after] = [position(retreat, day), position(changed, day)];
  const unsuited: string[] = [];
  for (const was of before.rounds) {
    const is = after.rounds.find(({ id }) => id === was.id) ?? was;
    const progress = progressOf(was.id, retreat, before, now);
    if (progress === 'finished' && JSON.stringify(was) !== JSON.stringify(is))
      refuse(`Round ${was.number} is over, so it stays as it was. Change a coming round.`);
    if (progress === 'running' && was.minutes !== is.minutes)
      refuse(`Round ${was.number} has started. Use the clock to make it shorter or longer.`);
    // Groups that were drawn for pairs are no use to a mob.
    if (was.size !== is.size || was.pairs !== is.pairs) unsuited.push(was.id);
  }
  return withoutDraws(changed, unsuited);
}

/** With no minutes, lunch is as long as the plan says. */
export function changeLunch(
  retreat: Retreat,
  minutes: number | undefined,
  where: Position,
  now: number,
): Retreat {
  if (!where.entries.some(isLunch)) refuse('There is no lunch.');
  if (progressOf('lunch', retreat, where, now) !== 'coming')
    refuse('Lunch has started. While it lasts, use the clock to make it shorter or longer.');
  const entries = retreat.entries.map((entry) => (isLunch(entry) ? { ...entry, minutes } : entry));
  return { ...retreat, entries };
}

function refuse(message: string): never {
  throw new RetreatError(message);
}
