import { drawsOf, nameOf } from '@kata/retreat';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { smallKit } from '../testing/small-kit.ts';
import { drawGroups } from './draw-groups.ts';

const names = ['Ada Example', 'Ada Sample', 'Zoë Muster', 'Ken Model', 'Lin Specimen'];

const seated = ({ retreat, draw }) =>
  draw.groups
    .flat()
    .map((id) => nameOf(retreat, id))
    .sort();

async function afterRoundOne() {
  const { catalog, stored, write } = smallKit();
  const roster = write('roster.csv', names.join('\n'));
  const { draw } = await drawGroups(stored, catalog, { roster });
  return { catalog, write, stored, roster, first: draw };
}

test('with nothing asked, the latest draw is shown again', async () => {
  const { catalog, stored, first } = await afterRoundOne();
  expect(await drawGroups(stored, catalog, {})).toMatchObject({ draw: first, notes: [] });
});

test('an undo takes back the latest round only', async () => {
  const { catalog, stored, roster, first } = await afterRoundOne();
  await drawGroups(stored, catalog, { roster });
  expect((await drawGroups(stored, catalog, { undo: true })).notes).toEqual(['Took back round 2.']);
  expect(drawsOf(stored.read())).toEqual([first]);
});

test('a part of a name will do, if only one person has it', async () => {
  const { catalog, stored } = await afterRoundOne();
  const { notes } = await drawGroups(stored, catalog, { absent: ['zoe, KEN'] });
  expect(notes).toEqual(['Absent: Zoë Muster, Ken Model.']);
});

test('an error leaves the day as it was', async () => {
  const { catalog, stored, roster } = await afterRoundOne();
  const before = stored.read();
  await expect(drawGroups(stored, catalog, { roster, absent: ['Ken', 'Ada'] })).rejects.toThrow(
    '"Ada" could be Ada Example or Ada Sample',
  );
  expect(stored.read()).toEqual(before);
});

test('a stored draw holds exactly those who are here', async () => {
  const { catalog, stored } = await afterRoundOne();
  await fc.assert(
    fc.asyncProperty(fc.subarray(names, { minLength: 2 }), async (present) => {
      await drawGroups(stored, catalog, { absent: names, present, redraw: true });
      expect(seated(await drawGroups(stored, catalog, {}))).toEqual(present.toSorted());
    }),
    { numRuns: 20 },
  );
});

test("the next draw follows the room's plan, unless told otherwise", async () => {
  const { catalog, stored, roster, write } = await afterRoundOne();
  write('day.yaml', 'rounds: [free, mob, mob]');
  expect((await drawGroups(stored, catalog, { roster })).draw.size).toBe(4);
  expect((await drawGroups(stored, catalog, { roster, size: 2 })).draw.size).toBe(2);
});

test('a row that is left out is named, and can be seated', async () => {
  const { catalog, stored, write } = smallKit();
  const roster = write('roster.csv', 'Name,Status\nAda,\nBo,\nCy,Waitlisted');
  const { notes } = await drawGroups(stored, catalog, { roster });
  expect(notes).toContain('Left out row 4, "Cy": its status is "Waitlisted".');
  expect(seated(await drawGroups(stored, catalog, { present: ['cy'], redraw: true }))).toEqual([
    'Ada',
    'Bo',
    'Cy',
  ]);
});

test.each([
  [{ isSamePerson: () => Promise.resolve(true) }, 4],
  [{ isSamePerson: () => Promise.resolve(false) }, 5],
  [{ absent: ['Kenn Model'] }, 4],
  [{ present: ['Kenn Model'] }, 5],
])(
  "when an absent person's name is corrected, a draw waits for the answer %o",
  async (answer, count) => {
    const { catalog, stored, roster, write } = await afterRoundOne();
    await drawGroups(stored, catalog, { absent: ['Ken'] });
    write('roster.csv', names.join('\n').replace('Ken', 'Kenn'));
    await expect(drawGroups(stored, catalog, { roster })).rejects.toThrow(
      'If they are the same person',
    );
    expect(seated(await drawGroups(stored, catalog, { roster, ...answer }))).toHaveLength(count);
  },
);
