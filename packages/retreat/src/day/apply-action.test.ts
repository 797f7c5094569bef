import { describe, expect, test } from 'vitest';
import { at, go, next, play, presence } from '../testing/play.ts';
import { everyone, unseatedRows } from './guests.ts';
import { defaultPlan } from './plan.ts';
import { describeForecast, forecast } from './timetable.ts';

const minute = 60_000;
const [back, undo] = [{ type: 'back' }, { type: 'undo' }];
const look = (slide) => ({ type: 'look', slide });
const kindsIn = ({ agenda }, number) =>
  agenda
    .filter(({ round }) => round.number === number)
    .map(({ kind }) => kind)
    .join(' ');

describe('the agenda', () => {
  test('has a welcome, six steps in each round, lunch and a closing circle', () => {
    expect([1, 2, 3, 5].map((round) => kindsIn(play([]), round))).toEqual([
      'welcome tdd design problem rules limits groups build delete retrospective break',
      'limits groups build delete retrospective break',
      'limits groups build delete retrospective lunch',
      'limits groups build delete retrospective break closing',
    ]);
  });

  test('introduces a second kata when it comes up', () => {
    const plan = {
      ...defaultPlan,
      rounds: defaultPlan.rounds.with(1, { templates: ['free'], kata: 'pegs' }),
    };
    expect(kindsIn(play([], { plan }), 2)).toMatch(/^problem rules limits/);
  });

  test('skips the deleting before a code swap, which keeps the groups', () => {
    const before = play([
      go('1/groups'),
      go('1/delete'),
      { type: 'templates', round: 2, templates: ['code-swap'] },
    ]);
    expect(kindsIn(before, 1)).not.toContain('delete');
    expect(before.current.id).toBe('1/retrospective');
    expect(play([go('2/groups')], { from: before.retreat }).groups).toEqual(before.groups);
  });
});

describe('the clock', () => {
  const building = [go('1/groups'), next];

  test('ends a round on a whole minute, and a break to the second', () => {
    expect(play([0.25, ...building]).clock.endsAt).toBe(46 * minute);
    expect(play([0.25, go('1/retrospective'), next]).left).toBe(5);
  });

  test('runs on through a slip of the thumb', () => {
    expect(play([...building, 10, { type: 'back' }, next]).left).toBe(35);
    expect(play([...building, 10, next, { type: 'back' }]).left).toBe(35);
  });

  test('runs on while the room looks back at the rules, and the day goes on from its end', () => {
    expect(play([...building, 10, go('1/rules'), 5]).left).toBe(30);
    expect(play([...building, 10, go('1/rules'), 40, next]).current.id).toBe('1/delete');
  });

  test('keeps its alarm through a look at any slide, and through one Next too many', () => {
    for (const slip of [look('1/rules'), look('4/groups'), back, next])
      expect(play([go('2/groups'), next, 10, slip, 5])).toMatchObject({
        left: 30,
        current: { id: '2/build' },
      });
  });

  test('is left behind by a second Next, and found again by stepping back', () => {
    expect(play([...building, 10, next, next]).current.id).toBe('1/retrospective');
    expect(play([...building, 10, next, next, back, back]).left).toBe(35);
  });

  test('stays up after Back and Next', () => {
    expect(play([...building, 50, back, next])).toMatchObject({
      left: 0,
      shown: { id: '1/build' },
    });
  });

  test("leads back to the rules without the earlier round's slides", () => {
    expect(play([...building, 60, go('2/groups'), next, back, back, back]).shown.id).toBe(
      '1/rules',
    );
  });

  test('tells the laptops when an undo moves the deadline back', () => {
    const { clock } = play([...building, { type: 'extend', minutes: 5 }, undo]);
    expect(clock).toEqual({ endsAt: 45 * minute, wasMoved: true });
  });

  test("starts afresh after last night's rehearsal", () => {
    expect(play([...building, 600, ...building]).left).toBe(45);
  });

  test('stands still in a pause, after which laptops need the new deadline', () => {
    expect(play([...building, 10, { type: 'pause' }, 50])).toMatchObject({ left: 35 });
    expect(play([...building, 10, { type: 'pause' }, 7, { type: 'resume' }]).clock).toEqual({
      endsAt: 52 * minute,
      wasMoved: true,
    });
  });

  test('gives laptops the deadline after even the shortest pause', () => {
    const { clock } = play([...building, 10, { type: 'pause' }, 0.4, { type: 'resume' }]);
    expect(clock).toEqual({ endsAt: 45 * minute, wasMoved: true });
  });

  test('gives laptops the deadline after a pause is undone, or a restart once time is up', () => {
    expect(play([...building, 10, { type: 'pause' }, 0.4, undo]).clock.wasMoved).toBe(true);
    expect(play([...building, 50, { type: 'restart-clock' }]).clock.wasMoved).toBe(true);
    expect(play([go('1/build'), { type: 'restart-clock' }]).clock.wasMoved).toBe(false);
  });

  test('counts five more minutes from now once time is up', () => {
    const more = { type: 'extend', minutes: 5 };
    expect(play([...building, 40, more]).left).toBe(10);
    expect(play([...building, 60, more]).left).toBe(5);
  });

  test('is hidden again in the next round', () => {
    const shown = [...building, { type: 'show-time', shown: true }];
    expect(play(shown).retreat.showsTime).toBe(true);
    expect(play([...shown, go('2/build')]).retreat.showsTime).toBe(false);
  });
});

describe('the groups', () => {
  const leaves = { type: 'presence', name: 'A', isPresent: false };

  test('of a finished round are history', () => {
    expect(play([go('1/groups'), go('1/retrospective'), leaves]).groups.flat()).toContain('A');
  });

  test.each(['redraw', 'swap', 'reseat'])('of a finished round ignore a stale %s', (type) => {
    const { retreat, groups } = play([go('1/groups'), go('1/break'), leaves]);
    const action = { type, pair: [groups[0][0], groups[1][0]] };
    expect(play([action], { from: retreat }).groups).toEqual(groups);
  });

  test('become mobs with the template, and only then change', () => {
    const { retreat, groups } = play([go('2/groups')]);
    const change = (...templates) =>
      play([{ type: 'templates', round: 2, templates }], { from: retreat }).groups;
    expect(change('baby-steps')).toEqual(groups);
    expect(change('mob').map(({ length }) => length)).toEqual([4, 4]);
  });

  test('are the same after someone leaves and comes back, whoever it is', () => {
    const people = Array.from({ length: 19 }, (_, n) => ({ name: `P${n}`, laptop: n % 3 > 0 }));
    const { retreat, groups } = play([go('1/groups'), go('2/groups'), next], { people });
    for (const { name } of people)
      expect(play([presence(name, false), presence(name, true)], { from: retreat }).groups).toEqual(
        groups,
      );
  });

  test('wait to be asked when the roster has changed', () => {
    const { retreat, groups } = play([go('1/groups')]);
    const from = play([], { from: retreat, people: retreat.people.slice(1) }).retreat;
    expect(play([next, { type: 'pause' }, back, next], { from }).groups).toEqual(groups);
    expect(play([{ type: 'reseat' }], { from }).groups.flat()).not.toContain('A');
  });

  test('let two people swap, and keep that when a third comes back', () => {
    const { retreat, groups } = play([go('1/groups'), presence('A', false)]);
    const [[one, stays], [other]] = groups.filter(({ length }) => length === 2);
    const swap = { type: 'swap', pair: [one, other] };
    expect(play([swap, presence('A', true)], { from: retreat }).groups).toContainEqual([
      other,
      stays,
    ]);
  });

  test('keep a typed name through a correction, with its laptop, until it is removed', () => {
    const { retreat, groups } = play([
      go('1/groups'),
      { type: 'walk-in', names: 'Hla' },
      { type: 'laptop', name: 'Hla', hasLaptop: true },
      { type: 'rename', name: 'Hla', to: 'Hal' },
    ]);
    expect(groups.flat()).toContain('Hal');
    expect(everyone(retreat).at(-1)).toMatchObject({ name: 'Hal', laptop: true });
    expect(play([{ type: 'remove', name: 'Hal' }], { from: retreat }).groups.flat()).toHaveLength(
      8,
    );
  });

  test('keep what a left-out row says through corrections of its name', () => {
    const person = { name: 'Hla', years: 7, laptop: true, language: 'Python' };
    const from = { ...play([]).retreat, leftOut: [{ row: 9, reason: 'waitlisted', person }] };
    const { retreat } = play(
      [
        { type: 'walk-in', names: 'Hla' },
        { type: 'rename', name: 'Hla', to: 'Hall' },
        { type: 'rename', name: 'Hall', to: 'Hal' },
      ],
      { from },
    );
    expect(everyone(retreat).at(-1)).toMatchObject({ ...person, name: 'Hal' });
    expect(unseatedRows(retreat)).toEqual([]);
    const removed = play([{ type: 'remove', name: 'Hal' }], { from: retreat });
    expect(unseatedRows(removed.retreat)).toEqual(from.leftOut);
  });

  test.each([
    ['Hal, Ida, Jo', ['Hal', 'Ida', 'Jo']],
    ['Hal, Ida and Jo', ['Hal', 'Ida', 'Jo']],
    ['Lovelace, Ada', ['Lovelace, Ada']],
    ['Example, Martin, Jr.', ['Example, Martin, Jr.']],
    ['Lovelace, Ada; Turing, Alan', ['Lovelace, Ada', 'Turing, Alan']],
    ['Ada\tLovelace\r\n\r\nTuring, Alan\r\n', ['Ada Lovelace', 'Turing, Alan']],
  ])('take "%s" as %j', (names, expected) => {
    const { retreat } = play([{ type: 'walk-in', names }], { people: [] });
    expect(everyone(retreat).map(({ name }) => name)).toEqual(expected);
  });

  test('take in a walk-in, but not a namesake or an e-mail address', () => {
    expect(
      play([go('1/groups'), { type: 'walk-in', names: 'Zoë <z@example.org>' }]).groups.flat(),
    ).toContain('Zoë');
    expect(() => play([{ type: 'walk-in', names: 'a' }])).toThrow('"a" is here already');
  });
});

test('a threshold goes with the template that it was meant for', () => {
  const plan = { ...defaultPlan, rounds: [{ templates: ['baby-steps'], set: { step: '90s' } }] };
  const setAfter = (...templates) =>
    play([{ type: 'templates', round: 1, templates }], { plan }).rounds[0].set;
  expect(setAfter('baby-steps', 'mob')).toEqual({ step: '90s' });
  expect(setAfter('mob')).toEqual({});
});

describe('a late day', () => {
  const now = at('10:45');
  const outlook = (...script) =>
    describeForecast(play([go('2/limits'), ...script], { now }).timetable);

  test('says how late it is, and when it will end', () => {
    expect(outlook()).toBe('25 minutes behind. The day should end at 17:15, not 16:50.');
    expect(outlook(5, next, next, 20)).toMatch(/^25 minutes behind/);
    expect(outlook(5, next, next, { type: 'pause' }, 10)).toMatch(/^35 minutes behind/);
  });

  test('catches up with a shorter round or lunch, or without a round', () => {
    expect(
      outlook({ type: 'minutes', round: 3, minutes: 30 }, { type: 'lunch', minutes: 80 }),
    ).toMatch(/^On time/);
    expect(outlook({ type: 'drop-round', round: 4 })).toMatch(/^40 minutes ahead/);
  });

  test('forgets when it was at a screen that it went back from', () => {
    const script = [go('3/groups'), go('2/limits'), 70, go('3/limits')];
    const { slots, now: row } = play(script, { now }).timetable;
    expect(slots[row].time).toBe('11:55');
  });

  test('keeps its times in order when a round is skipped', () => {
    const { slots } = play([go('1/limits'), 60, go('3/limits')], { now }).timetable;
    const times = slots.map(({ time }) => time);
    expect(times).toEqual(times.toSorted());
  });

  test('keeps its times in order when the first round begins before the welcome was due', () => {
    const { slots } = play([go('1/limits')], { now: at('08:10') }).timetable;
    expect(slots.slice(0, 2).map(({ time }) => time)).toEqual(['08:10', '08:10']);
  });

  test('is late at the welcome, once that should be over, but only on the wall', () => {
    const { retreat, day } = play([]);
    const behind = (time, isOnTheWall) =>
      forecast(retreat, day, at(time), isOnTheWall).minutesBehind;
    expect(['08:00', '09:10', '09:40', '20:00'].map((time) => behind(time, true))).toEqual([
      0, 0, 25, 0,
    ]);
    expect(behind('09:40', false)).toBe(0);
  });

  test('is on time before it starts, and on another day', () => {
    expect(play([], { now }).timetable.minutesBehind).toBe(0);
    expect(outlook(next, next, 3 * 24 * 60)).toMatch(/^On time/);
  });
});
