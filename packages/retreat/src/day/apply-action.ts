import type { Random } from '../pairing/random.ts';
import { RetreatError } from '../retreat-error.ts';
import type { Action } from './action.ts';
import type { Slide } from './agenda.ts';
import { addRound, changeLunch, changeRound } from './change-plan.ts';
import { extend, pause, resume, type Clock } from './clock.ts';
import { describeAction } from './describe-action.ts';
import { answerSameRound, followPlan } from './follow-plan.ts';
import { answerSamePerson } from './follow-roster.ts';
import { markPresence } from './guests.ts';
import { isStale } from './is-stale.ts';
import {
  endLookAtDeadline,
  go,
  look,
  restart,
  stepBack,
  stepForward,
  withClock,
} from './navigation.ts';
import { position, type Day } from './position.ts';
import { progressOf } from './progress.ts';
import { newDay, type Retreat } from './retreat.ts';
import { redraw, seat, swap } from './seating.ts';
import { remember, undo } from './undo.ts';
import { addWalkIns, removeWalkIn, renameWalkIn, setLaptop } from './walk-ins.ts';

interface Context {
  readonly now: number;
  readonly random: Random;
}

/** The retreat after an action, which can be undone if it changed the day. */
export function applyAction(stored: Retreat, action: Action, day: Day, context: Context): Retreat {
  const follow = (retreat: Retreat): Retreat => followPlan(retreat, day, context.now).retreat;
  const before = endLookAtDeadline(follow(stored), day, context.now);
  const where = position(before, day);
  if (isStale(action, before, where, context.now)) return before;
  const after = follow(apply(before, action, day, context));
  return action.type === 'undo'
    ? after
    : remember(before, after, describeAction(action, before, where));
}

function apply(retreat: Retreat, action: Action, day: Day, { now, random }: Context): Retreat {
  const where = position(retreat, day);
  const { current } = where;

  function find(id: string): Slide {
    const slide = where.find(id);
    if (!slide) throw new RetreatError('That screen is no longer part of the day.');
    return slide;
  }

  function adjust(change: (clock: Clock) => Clock): Retreat {
    const clock = retreat.clocks[current.id];
    return clock ? withClock(retreat, current, change(clock)) : retreat;
  }

  /** A round is seated when the day comes to it. After that, moving about leaves its groups alone. */
  function seatOnArrival(changed: Retreat): Retreat {
    const { kind, round } = position(changed, day).current;
    if (kind !== 'groups' && kind !== 'build') return changed;
    const isFirstArrival =
      current.order < (where.find(`${round.id}/groups`)?.order ?? 0) &&
      !(`${round.id}/build` in retreat.clocks);
    return isFirstArrival || !changed.draws[round.id] ? seat(changed, round, random) : changed;
  }

  /** Until its time is up, a round's groups follow who is here. */
  function seatWhoIsHere(changed: Retreat): Retreat {
    if (JSON.stringify(changed.guests) === JSON.stringify(retreat.guests)) return changed;
    const { kind, round } = current;
    const hasGroups = kind === 'groups' || kind === 'build' || changed.draws[round.id];
    const isOver = progressOf(round.id, changed, where, now) === 'finished';
    return hasGroups && !isOver ? seat(changed, round, random) : changed;
  }

  switch (action.type) {
    case 'look': {
      const page = where.pages.find(({ id }) => id === action.slide);
      return look(retreat, page ?? find(action.slide ?? current.id), current, now);
    }
    case 'show-time':
      return { ...retreat, showsTime: action.shown };
    case 'back':
      return stepBack(retreat, where, now);
    case 'next': {
      const stepped = stepForward(retreat, where, now);
      return position(stepped, day).current.id === current.id ? stepped : seatOnArrival(stepped);
    }
    case 'go':
      return seatOnArrival(go(retreat, find(action.slide), where, now));
    case 'pause':
      return adjust((clock) => pause(clock, now));
    case 'resume':
      return adjust((clock) => resume(clock, now));
    case 'extend':
      return adjust((clock) => extend(clock, action.minutes, now));
    case 'restart-clock':
      return restart(retreat, current, now);
    case 'templates':
    case 'twist':
    case 'minutes':
    case 'drop-round':
    case 'restore-round':
      return seatOnArrival(changeRound(retreat, action, day, now));
    case 'add-round':
      return addRound(retreat, action.after, day, now);
    case 'same-round':
      return answerSameRound(retreat, action.round, action.as, day);
    case 'lunch':
      return changeLunch(retreat, action.minutes, where, now);
    case 'presence':
      return seatWhoIsHere(markPresence(retreat, action.guest, action.isPresent));
    case 'walk-in':
      return seatWhoIsHere(addWalkIns(retreat, action.names, action.hasLaptop));
    case 'remove':
      return seatWhoIsHere(removeWalkIn(retreat, action.guest));
    case 'laptop':
      return seatWhoIsHere(setLaptop(retreat, action.guest, action.hasLaptop));
    case 'rename':
      return renameWalkIn(retreat, action.guest, action.to);
    case 'same-person':
      return seatWhoIsHere(answerSamePerson(retreat, action.guest, action.isSame));
    case 'swap':
      return swap(retreat, current.round, action.guests);
    case 'redraw':
      return redraw(retreat, current.round, random);
    case 'reseat':
      return seat(retreat, current.round, random);
    case 'locale':
      return { ...retreat, locale: { chosen: action.locale, over: day.plan.locale } };
    case 'new-day':
      return newDay(random, retreat);
    case 'undo':
      return undo(retreat);
  }
}
