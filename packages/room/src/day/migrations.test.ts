import { join } from 'node:path';
import { applyAction, drawsOf, everyone, nameOf } from '@kata/retreat';
import { readFolder } from '@kata/store';
import { expect, test } from 'vitest';
import { smallKit } from '../testing/small-kit.ts';
import { facilitatorView } from '../views/facilitator-view.ts';
import { openDayStore } from './day-store.ts';

/** The files were written by the released kits, each paused in mid-round. Never edit them. */
async function open(version, fields = {}) {
  const { stored, catalog, write } = smallKit();
  const files = readFolder(join(import.meta.dirname, `../testing/version-${version}`));
  for (const [file, text] of Object.entries(files)) write(file, text);
  const old = JSON.parse(files['retreat.json']);
  write('.kata/retreat.json', JSON.stringify({ ...old, ...fields }));
  const day = await openDayStore(stored, catalog, stored.read().files.plan);
  const now = Object.values(old.clocks).at(-1).pausedAt;
  return { old, stored, day, now, view: await facilitatorView(day, now) };
}

const drawsByName = (retreat) => {
  const named = ({ groups, ...rest }) => ({
    ...rest,
    groups: groups.map((group) => group.map((id) => nameOf(retreat, id))),
  });
  return drawsOf(retreat).map((draw) => ({ ...named(draw), earlier: draw.earlier?.map(named) }));
};
const roundsIn = ({ rounds }) =>
  rounds.map(({ templates, minutes, chosenTwist }) =>
    [...templates, minutes, chosenTwist].join(' ').trim(),
  );

test.each([1, 2])(
  'a version %i day is saved again with its groups, clocks and people',
  async (version) => {
    const { old, stored } = await open(version);
    const saved = stored.read();
    expect(drawsByName(saved)).toEqual(old.draws);
    expect(Object.values(saved.clocks)).toEqual(Object.values(old.clocks));
    expect(Object.values(saved.reached)).toEqual(Object.values(old.reached ?? {}));
    expect(everyone(saved)).toMatchObject([
      ...old.people,
      ...old.walkIns.map((name) => ({ name })),
    ]);
    expect(saved.guests.filter(({ isAbsent }) => isAbsent).map(({ name }) => name)).toEqual(
      old.absent,
    );
  },
);

test('a version 1 day carries on where it was', async () => {
  const { view } = await open(1);
  expect(view.problems).toEqual([]);
  expect(view.projector).toMatchObject({
    title: 'Saturday coderetreat',
    kind: 'groups',
    round: 3,
    current: { kind: 'build', round: 3 },
    showsTime: true,
    clock: { endsAt: 1798277220000, pausedAt: 1798274466556 },
    commands: { open: expect.stringContaining('twist --kata pegs --twist 98ba1a') },
  });
  expect(roundsIn(view)).toEqual([
    'free 45',
    'baby-steps no-loops 45',
    'twist 45 six-rows',
    'mob twist 45 highlife',
    'twist 45 any-rule',
  ]);
});

test('a much-edited version 2 day carries on where it was', async () => {
  const { view } = await open(2);
  expect(view).toMatchObject({
    problems: [],
    projector: { kind: 'rules' },
    current: {
      kind: 'build',
      round: 4,
      commands: { open: expect.stringContaining('--twist 83997a') },
    },
    lunch: { minutes: 45, planned: 60, progress: 'finished' },
    leftOut: [{ name: 'Bo Waiting' }],
  });
  expect(roundsIn(view)).toEqual([
    'free 45',
    'baby-steps 45',
    'no-loops 45',
    'twist 45 wrap-around',
    'mob twist 30 highlife',
  ]);
  expect(view.timetable.map(({ kind }) => kind).join(' ')).toBe(
    'welcome round round lunch round round round closing end',
  );
  expect(view.people.filter(({ isTyped }) => isTyped)).toMatchObject([
    { name: 'Ida Seated', hasLaptop: true },
    { name: 'Noor Latecomer', hasLaptop: true },
  ]);
});

test('each step of a version 2 day can still be undone', async () => {
  const { old, stored, day, now } = await open(2);
  for (const { label, day: then } of old.history.toReversed()) {
    const { undo } = await facilitatorView(day, now);
    expect(undo.label).toBe(label);
    await day.change((retreat, materials) =>
      applyAction(retreat, { type: 'undo', step: undo.id }, materials, {
        now,
        random: Math.random,
      }),
    );
    const { current, problems } = await facilitatorView(day, now);
    expect([`${current.round}/${current.kind}`, problems]).toEqual([then.stop, []]);
    expect(drawsByName(stored.read())).toEqual(then.draws);
  }
});

test('a round that a version 2 day had added after lunch stays there', async () => {
  const morning = { stop: '1/welcome', isLookingBack: false, reached: {}, clocks: {}, draws: [] };
  const { view } = await open(2, { ...morning, changes: { 3.5: {} } });
  expect(view.timetable.map(({ kind }) => kind).join(' ')).toMatch(
    /^welcome round round round lunch/,
  );
  expect(roundsIn(view)[3]).toBe('free 45');
});
