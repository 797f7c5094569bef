import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RetreatError } from '../retreat-error.ts';
import { asSent } from '../testing/as-sent.ts';
import { at, play } from '../testing/play.ts';
import { applyAction } from './apply-action.ts';
import { parsePlan } from './plan-file.ts';
import { position } from './position.ts';
import { forecast } from './timetable.ts';

const plans = fc
  .tuple(fc.integer({ min: 1, max: 5 }), fc.nat(5))
  .map(([count, lunch]) =>
    parsePlan(
      `rounds: [${['a', 'b', 'c', 'd', 'e'].slice(0, count)}]\nlunch: ${lunch > 0 && lunch <= count ? `{ after: ${lunch} }` : 'none'}`,
      'plan',
    ),
  );
const kind = (...types) => fc.constantFrom(...types);
const round = fc.integer({ min: 1, max: 5 });
const name = fc.constantFrom('A', 'B', 'C', 'H');
const wishes = fc.oneof(
  { weight: 5, arbitrary: fc.record({ type: kind('next') }) },
  fc.record({ type: kind('back', 'pause', 'resume', 'restart-clock', 'redraw', 'undo') }),
  fc.record({ type: kind('extend'), minutes: fc.constantFrom(-5, 5) }),
  fc.record({
    type: kind('go'),
    slide: fc.constantFrom('2/limits', '3/limits', 'lunch', 'closing'),
  }),
  {
    weight: 2,
    arbitrary: fc.record({ type: kind('drop-round', 'add-round'), round, after: round }),
  },
  fc.record({ type: kind('restore-round'), round: round.map(String) }),
  fc.record({
    type: kind('minutes', 'lunch', 'templates'),
    round,
    minutes: fc.constant(20),
    templates: fc.constant(['x']),
  }),
  fc.record({ type: kind('presence', 'remove'), name, isPresent: fc.boolean() }),
  fc.record({ type: kind('walk-in'), names: name }),
  fc.record({ type: kind('swap'), pair: fc.tuple(name, name) }),
);

/** Calls `check` after each action of a random day. */
function onAnyDay(check) {
  const steps = fc.array(fc.tuple(wishes, fc.nat(20)), { maxLength: 50, size: 'max' });
  fc.assert(
    fc.property(plans, steps, (plan, steps) => {
      let now = at('09:00');
      const { day, retreat: start } = play([], { plan, now });
      const send = (retreat, action) => {
        try {
          return applyAction(retreat, action, day, { now, random: Math.random });
        } catch (error) {
          if (error instanceof RetreatError) return retreat;
          throw error;
        }
      };
      steps.reduce((before, [wish, minutes]) => {
        now += minutes * 60_000;
        const action = asSent(wish, before, day);
        const after = send(before, action);
        check({ action, before, after, day, now, send });
        return after;
      }, start);
    }),
  );
}

test('an action that comes twice does no more than it did once', () => {
  const withoutLook = (retreat) => ({ ...retreat, look: retreat.look?.slide });
  onAnyDay(({ action, after, send }) => {
    expect(withoutLook(send(after, action))).toEqual(withoutLook(after));
  });
});

test('a change to the plan changes its target, and the times that follow, and nothing else', () => {
  const types = ['drop-round', 'add-round', 'restore-round', 'minutes', 'lunch', 'templates'];
  onAnyDay(({ action, before, after, day, now }) => {
    if (!types.includes(action.type)) return;
    const added = after.entries.find(({ id }) => !before.entries.some((entry) => entry.id === id));
    const target = added?.id ?? action.round ?? 'lunch';
    const others = ({ entries }) => entries.filter(({ id }) => id !== target);
    expect(others(after)).toEqual(others(before));
    expect([after.guests, after.clocks, after.draws]).toEqual([
      before.guests,
      before.clocks,
      before.draws,
    ]);
    if (added) expect(after.entries[after.entries.indexOf(added) - 1].id).toBe(action.after);

    // The day stays where it is, unless the target is what it was, or now is, about to begin.
    const [was, is] = [before, after].map((retreat) => position(retreat, day).current);
    if (was.id !== is.id) expect([was.entry, is.entry]).toContain(target);

    const [old, fresh] = [before, after].map((retreat) => forecast(retreat, day, now));
    const played = ({ slots }) =>
      slots.slice(0, old.now).map(({ kind, round }) => round?.id ?? kind);
    expect(played(fresh)).toEqual(played(old));
    if (was.id !== is.id) expect(after.reached[is.id]).toBe(now);
  });
});

test('an action on a person changes nobody else, and no round but the groups of this one', () => {
  onAnyDay(({ action, before, after, day }) => {
    if (!['presence', 'remove', 'walk-in'].includes(action.type)) return;
    const others = ({ guests }) =>
      guests.filter(({ id, name }) => id !== action.guest && name !== action.names);
    const { id } = position(before, day).current.round;
    const rest = ({ entries, slide, clocks, draws }) => [
      entries,
      slide,
      clocks,
      { ...draws, [id]: 0 },
    ];
    expect([others(after), rest(after)]).toEqual([others(before), rest(before)]);
  });
});
