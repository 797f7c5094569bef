import fc from 'fast-check';
import { expect, test } from 'vitest';
import { followPlan } from './follow-plan.ts';
import { parsePlan, planWarnings, writePlan } from './plan-file.ts';
import { presets, defaultPlan } from './plan.ts';
import { newDay } from './retreat.ts';
import { roundsOf } from './rounds.ts';
import { forecast } from './timetable.ts';

const parse = (text) => parsePlan(text, 'day.yaml');
const timetable = (plan) => {
  const day = { plan, templates: [] };
  const { slots } = forecast(followPlan(newDay(Math.random), day, 0).retreat, day, 0);
  return slots.map(({ time, kind, round }) => `${time} ${kind} ${round?.number ?? ''}`.trim());
};

test('the usual day has five rounds, with lunch after the third', () => {
  expect(timetable(defaultPlan)).toEqual([
    '08:30 welcome',
    '09:15 round 1',
    '10:20 round 2',
    '11:25 round 3',
    '12:25 lunch',
    '13:55 round 4',
    '15:00 round 5',
    '16:05 closing',
    '16:50 end',
  ]);
});

test('half a day takes four hours, and six rounds end at five', () => {
  expect(timetable(presets.get('half-day'))).toMatchObject({ 0: '09:00 welcome', 5: '13:00 end' });
  expect(timetable(presets.get('six-round')).at(-1)).toBe('17:00 end');
});

test('a plan that is written out reads back the same', () => {
  const round = fc.record(
    {
      templates: fc.subarray(['free', 'mob', 'no-loops'], { minLength: 1 }),
      minutes: fc.integer({ min: 1, max: 600 }),
      pairs: fc.constantFrom('ends', 'fresh', 'same'),
      set: fc.constant({ step: '90s' }),
    },
    { requiredKeys: ['templates'] },
  );
  const changes = fc.record({
    title: fc.string({ minLength: 1 }).filter((title) => title === title.trim()),
    start: fc.nat(24 * 60 - 1),
    rounds: fc.array(round, { minLength: 3, maxLength: 8 }),
  });
  fc.assert(
    fc.property(fc.constantFrom(...presets.values()), changes, (preset, changes) => {
      expect(parse(writePlan({ ...preset, ...changes }))).toEqual({ ...preset, ...changes });
    }),
  );
});

test('a plan needs only what differs from the usual day', () => {
  expect(parse('Start: 1:30 PM')).toEqual({ ...defaultPlan, start: 13 * 60 + 30 });
  expect(parse('lunch: none')).toEqual({ ...defaultPlan, lunch: undefined });
});

test.each([
  ['title: "Retreat #5"', 'Retreat #5'],
  ['title: C# day  # for the wall', 'C# day'],
])('%s is read', (text, title) => {
  expect([parse(text).title, planWarnings(text, 'day.yaml')]).toEqual([title, []]);
});

test('a title that a # cuts short still opens, with a warning', () => {
  const text = 'kata: life\ntitle: Retreat #5';
  expect(parse(text).title).toBe('Retreat');
  expect(planWarnings(text, 'day.yaml')).toEqual([
    expect.stringContaining('day.yaml, line 2: a # starts a comment'),
  ]);
});

test('a round may be just its templates', () => {
  const { rounds } = parse('rounds:\n- Ping-Pong + no-loops\n- [mob, tcr]');
  expect(rounds).toEqual([{ templates: ['ping-pong', 'no-loops'] }, { templates: ['mob', 'tcr'] }]);
});

test('groups that stay the same keep their size', () => {
  const plan = parse('rounds: [free, { templates: free, pairs: same, size: 4 }]');
  expect(roundsOf(plan, []).map(({ size }) => size)).toEqual([2, 2]);
});

test.each([
  ['kata: life\nstart: 25:00', 'day.yaml, line 2: "start" does not work: write a time of day'],
  [
    'rounds:\n- free\n- template: mob',
    'line 3: "template" does not work: the keys here are templates,',
  ],
  [
    'rounds:\n- templates: mob\n  size: 1',
    'line 3: "size" does not work: write a whole number from 2',
  ],
  ['rounds: [free]\nlunch:\n  after: 3', 'line 3: there is no round 3'],
  ['rounds: []', 'list at least one round'],
  ['version: 2', 'this kit reads version 1'],
  ['title: [', 'this is not YAML'],
  ['title: *star', 'Put quotes around'],
  ['rounds:\n- templates: mob\n\u00a0 size: 4', 'line 3: there is a no-break space'],
  ['title:\u00a0Mine', 'line 1: there is a no-break space'],
  ['# nothing', 'day.yaml is empty'],
])('%j is refused', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});
