import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RetreatError } from '../retreat-error.ts';
import { asSent } from '../testing/as-sent.ts';
import { play, templates } from '../testing/play.ts';
import { applyAction } from './apply-action.ts';
import { isRunning } from './clock.ts';
import { drawOf, drawsOf } from './draws.ts';
import { nameOf } from './guests.ts';
import { endLookAtDeadline } from './navigation.ts';
import { parsePlan } from './plan-file.ts';
import { position } from './position.ts';
import { retreatSchema } from './retreat.ts';
import { forecast } from './timetable.ts';

const day = {
  plan: parsePlan('lunch: { after: 2 }\nrounds: [a, b, c, d]', 'plan'),
  templates,
};
const names = 'ABCDEFG'.split('');

/** All that an undo must bring back, and that a look must leave alone. */
function facts({ retreat }) {
  const { current, rounds, entries } = position(retreat, day);
  return {
    current: current.id,
    clocks: Object.entries(retreat.clocks).map(([id, at]) => [id, at.endsAt, at.pausedAt]),
    groups: drawsOf(retreat).map(({ round, groups, numbers }) => ({ round, groups, numbers })),
    absent: retreat.guests.flatMap(({ name, isAbsent }) => (isAbsent ? name : [])).sort(),
    rounds,
    entries,
  };
}

/** Whether the action was taken. */
function act(real, action) {
  try {
    real.retreat = applyAction(
      real.retreat,
      asSent(action, endLookAtDeadline(real.retreat, day, real.now), day),
      day,
      real,
    );
    return true;
  } catch (error) {
    if (error instanceof RetreatError) return false;
    throw error;
  }
}

const shownId = (real) => position(endLookAtDeadline(real.retreat, day, real.now), day).shown.id;

/**
 * The model is what a facilitator has in their head: each round's templates and minutes, who is
 * away, and what the day was like before each step.
 */
const command = (name, run) => ({
  check: () => true,
  toString: () => JSON.stringify(name),
  run(model, real) {
    const before = facts(real);
    const steps = real.retreat.history.length;
    const memory = structuredClone({ rounds: model.rounds, absent: model.absent });
    run(model, real, before);
    if (real.retreat.history.length > steps) model.past.push({ memory, facts: before });
    else if (name !== 'undo') expect(facts(real)).toEqual(before);

    const { rounds, absent } = facts(real);
    expect(rounds.map(({ templates, minutes }) => ({ templates, minutes }))).toEqual(model.rounds);
    expect(absent).toEqual([...model.absent].sort());
    const { slots } = forecast(real.retreat, day, real.now);
    expect(slots.flatMap(({ round }) => round ?? [])).toEqual(rounds);
  },
});

const slide = fc
  .tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom('rules', 'groups', 'build', 'break'))
  .map((parts) => parts.join('/'));
const round = fc.integer({ min: 1, max: 5 });
const name = fc.constantFrom(...names);

const wait = fc.constantFrom(1, 10, 50).map((minutes) =>
  command(minutes, (_, real) => {
    const { current } = facts(real);
    const clock = real.retreat.clocks[current];
    const wasRunning = isRunning(clock, real.now);
    real.now += minutes * 60_000;
    if (wasRunning && !isRunning(clock, real.now)) expect(shownId(real)).toBe(current);
  }),
);

const look = slide.map((slide) =>
  command({ look: slide }, (_, real, before) => {
    act(real, { type: 'look', slide });
    expect(facts(real)).toEqual(before);
  }),
);

const slip = fc.constant(
  command('back, next', (_, real, before) => {
    act(real, { type: 'look' });
    if (!before.current.endsWith('build') || !real.retreat.clocks[before.current]) return;
    act(real, { type: 'back' });
    act(real, { type: 'next' });
    expect([facts(real), shownId(real)]).toEqual([before, before.current]);
  }),
);

const move = fc
  .oneof(
    fc.record({ type: fc.constantFrom('next', 'next', 'next', 'back', 'pause', 'resume') }),
    fc.record({ type: fc.constant('go'), slide }),
    fc.constant({ type: 'extend', minutes: 5 }),
  )
  .map((action) =>
    command(action, (_, real, before) => {
      const played = before.groups.filter(
        ({ round }) => real.retreat.clocks[`${before.rounds[round - 1].id}/build`],
      );
      act(real, action);
      expect(facts(real).groups).toEqual(expect.arrayContaining(played));
    }),
  );

const regroup = fc
  .oneof(
    fc.constant({ type: 'redraw' }),
    fc.record({ type: fc.constant('swap'), pair: fc.tuple(name, name) }),
  )
  .map((action) => command(action, (_, real) => act(real, action)));

const comeOrGo = name.map((name) =>
  command({ comesOrGoes: name }, (model, real, before) => {
    const isPresent = model.absent.delete(name);
    if (!isPresent) model.absent.add(name);
    act(real, { type: 'presence', name, isPresent });

    const { id, kind, round } = position(real.retreat, day).current;
    const earlier = ({ groups }) => groups.filter((draw) => draw.round < round.number);
    expect(earlier(facts(real))).toEqual(earlier(before));
    const here = names.filter((each) => !model.absent.has(each));
    if (kind === 'build' && isRunning(real.retreat.clocks[id], real.now) && here.length > 1)
      expect(
        drawOf(real.retreat, round.number)
          .groups.flat()
          .map((id) => nameOf(real.retreat, id))
          .sort(),
      ).toEqual(here);
  }),
);

const edits = {
  templates: (rounds, { round, templates }) => (rounds[round - 1].templates = templates),
  minutes: (rounds, { round, minutes }) => (rounds[round - 1].minutes = minutes),
  'drop-round': (rounds, { round }) => rounds.splice(round - 1, 1),
  'add-round': (rounds, { after }) => rounds.splice(after, 0, { templates: ['free'], minutes: 45 }),
};
const replan = fc
  .record({
    type: fc.constantFrom(...Object.keys(edits)),
    round,
    after: round,
    minutes: fc.constantFrom(20, 30),
    templates: fc.constantFrom(['mob'], ['code-swap'], ['e']),
  })
  .map((action) =>
    command(action, (model, real, before) => {
      const { number } = position(real.retreat, day).current.round;
      const target = action.type === 'add-round' ? action.after : action.round;
      const isComing = target > number && target <= model.rounds.length;
      const isTaken = target <= model.rounds.length && act(real, action);
      if (isTaken) edits[action.type](model.rounds, action);
      if (isComing && !JSON.stringify([model.rounds, action]).includes('code-swap'))
        expect(isTaken).toBe(true);
      expect(facts(real).rounds.slice(0, number - 1)).toEqual(before.rounds.slice(0, number - 1));
    }),
  );

const undo = fc.constant(
  command('undo', (model, real, before) => {
    const last = model.past.pop();
    act(real, { type: 'undo' });
    Object.assign(model, last?.memory);
    expect(facts(real)).toEqual(last?.facts ?? before);
  }),
);

test('on any day, looking changes nothing, there is one plan, and every slip can be undone', () => {
  const commands = [wait, look, slip, move, move, move, regroup, comeOrGo, replan, undo];
  fc.assert(
    fc.property(fc.commands(commands, { maxCommands: 40, size: 'max' }), (steps) => {
      let seed = 1;
      const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
      const { retreat } = play([], { plan: day.plan, people: names.map((name) => ({ name })) });
      const real = { retreat, random, now: new Date(2030, 0, 5, 9).getTime() };
      const rounds = day.plan.rounds.map(({ templates }) => ({ templates, minutes: 45 }));
      fc.modelRun(() => ({ model: { rounds, absent: new Set(), past: [] }, real }), steps);
      expect(retreatSchema.parse(JSON.parse(JSON.stringify(real.retreat)))).toEqual(real.retreat);
    }),
  );
});
