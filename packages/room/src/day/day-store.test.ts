import { applyAction, position } from '@kata/retreat';
import { expect, test } from 'vitest';
import { smallKit } from '../testing/small-kit.ts';
import { openDayStore } from './day-store.ts';
import { drawGroups } from './draw-groups.ts';
import { readDay } from './read-day.ts';

const act = (day, action) =>
  day.change((retreat, materials) =>
    applyAction(retreat, action, materials, { now: Date.now(), random: Math.random }),
  );
const roundsIn = ({ retreat, materials }) =>
  position(retreat, materials).rounds.flatMap(({ templates }) => templates);

async function openDay() {
  const { stored, catalog, write } = smallKit();
  await drawGroups(stored, catalog, { roster: write('roster.csv', 'Ada\nAlan') });
  const day = await openDayStore(stored, catalog, write('day.yaml', 'rounds: [free]'));
  return { day, write, stored, catalog };
}

test('an edit to the plan, the roster or a card shows at once', async () => {
  const { day, write } = await openDay();
  await day.read();
  write('roster.csv', 'Ada\nAlan\nGrace');
  write('day.yaml', 'rounds: [free, mob]');
  const { retreat, materials } = await day.read();
  expect([retreat.people.length, materials.plan.rounds.length]).toEqual([3, 2]);

  write('katas/templates/haiku/readme.md', '---\nsummary: Three lines.\n---\n');
  expect((await day.read()).materials.templates.map(({ name }) => name)).toContain('haiku');
});

test('a typo is reported, and the last good version stays until it is mended', async () => {
  const { day, write } = await openDay();
  write('day.yaml', 'rounds: [fre]');
  write('roster.csv', 'Ada\nAda');
  expect(await day.read()).toMatchObject({
    retreat: { people: [{ name: 'Ada' }, { name: 'Alan' }] },
    materials: { plan: { rounds: [{ templates: ['free'] }] } },
    problems: [
      expect.stringContaining('day.yaml, round 1: No template "fre"'),
      expect.stringContaining('both are "Ada"'),
    ],
  });

  write('day.yaml', 'rounds: [twist]');
  write('roster.csv', 'Ada\nAlan');
  expect((await day.read()).problems).toEqual([]);
});

test('a typo in the roster falls back to the last good save', async () => {
  const { day, write } = await openDay();
  write('roster.csv', 'Ada\nAlan\nGrace');
  await day.read();
  write('roster.csv', 'Ada\nAda');
  expect((await day.read()).retreat.people).toHaveLength(3);
});

test('a day.yaml that is first written while the room runs is followed, in place of a named plan', async () => {
  const { stored, catalog, write } = smallKit();
  const day = await openDayStore(stored, catalog, 'half-day');
  await stored.change((retreat) => ({ ...retreat, files: { plan: 'half-day' } }));
  write('day.yaml', 'title: Mine\nrounds: [free]');
  expect((await day.read()).materials.plan.title).toBe('Mine');
});

test('a named plan overrules a day.yaml that was there before', async () => {
  const { day, stored } = await openDay();
  await stored.change((retreat) => ({ ...retreat, files: { plan: 'half-day' } }));
  expect((await day.read()).materials.plan.rounds).toHaveLength(3);
});

test('a played round that is deleted from the plan stays, in the room and the commands, until it is put back', async () => {
  const { day, write, stored, catalog } = await openDay();
  write('day.yaml', 'rounds: [free, mob, no-loops]');
  await act(day, { type: 'go', slide: '2/build' });
  write('day.yaml', 'rounds: [mob, no-loops]');
  const today = await day.read();
  expect(today.problems).toEqual([expect.stringContaining('Round 1 has started or is over')]);
  expect(roundsIn(today)).toEqual(['free', 'mob', 'no-loops']);
  expect(roundsIn(await readDay(stored, catalog))).toEqual(roundsIn(today));

  write('day.yaml', 'rounds: [free, mob]');
  expect(roundsIn(await day.read())).toEqual(['free', 'mob']);
});

test('after a restart with a typo in the plan, the day goes on with the last good one', async () => {
  const { day, write, stored, catalog } = await openDay();
  write('day.yaml', 'title: Saturday\nrounds: [free, mob]');
  await day.read();
  const file = write('day.yaml', 'title: [');
  const again = await openDayStore(stored, catalog, file, stored.read().lastPlan);
  const today = await again.read();
  expect([today.materials.plan.title, roundsIn(today)]).toEqual(['Saturday', ['free', 'mob']]);
  expect(today.problems).toEqual([expect.stringMatching(/not YAML[^]*last good plan/)]);
});

test('an edit of the plan that does not go with a change is named, and stops nothing else', async () => {
  const { day, write } = await openDay();
  write('day.yaml', 'rounds: [free, free]');
  await act(day, { type: 'templates', round: '2', templates: ['mob'] });
  write('day.yaml', 'rounds: [free, { templates: free, pairs: same }]');
  await act(day, { type: 'minutes', round: '1', minutes: 30 });
  expect((await day.read()).problems).toEqual([expect.stringContaining('Round 2: A mob has')]);
});

test('the room opens with a title that a # cuts short, and names the cause', async () => {
  const { stored, catalog, write } = smallKit();
  const plan = write('day.yaml', 'title: Retreat #5\nrounds: [free]');
  const day = await openDayStore(stored, catalog, plan);
  expect((await day.read()).problems).toEqual([expect.stringContaining('a # starts a comment')]);
});

test('a change to a round that no laptop could open is refused, and not saved', async () => {
  const { day } = await openDay();
  await act(day, { type: 'templates', round: '1', templates: ['twist'] });
  await expect(act(day, { type: 'twist', round: '1', twist: 'lowlife' })).rejects.toThrow(
    'Round 1: No twist "lowlife". Did you mean "highlife"?',
  );
  expect(JSON.stringify((await day.read()).retreat)).not.toContain('lowlife');
});
