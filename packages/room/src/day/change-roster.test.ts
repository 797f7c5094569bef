import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { newDay, present } from '@kata/retreat';
import { expect, test } from 'vitest';
import { smallKit } from '../testing/small-kit.ts';
import { openDayStore } from './day-store.ts';
import { drawGroups } from './draw-groups.ts';

async function openDay() {
  const kit = smallKit();
  const day = await openDayStore(kit.stored, kit.catalog, kit.write('day.yaml', 'rounds: [free]'));
  return {
    ...kit,
    day,
    choose: (text, name = 'guests.csv') => day.replaceRoster(name, Buffer.from(text)),
    here: async () => present((await day.read()).retreat).map(({ name }) => name),
  };
}

const unsure = 'Name,Email,RSVP\nAda,ada@example.org,Yes\nCy,cy@example.org,Yes\nBo,,Maybe';
const maybeComes = { heading: 'RSVP', answer: 'Maybe', means: 'coming' };

test('a correction seats people, outlasts a new day, and can be taken back', async () => {
  const { day, choose, here, root } = await openDay();
  await choose(unsure);
  expect(await here()).toEqual(['Ada', 'Cy']);
  await day.correctRoster([maybeComes]);
  await day.change((retreat) => newDay(Math.random, retreat));
  expect(await here()).toEqual(['Ada', 'Cy', 'Bo']);
  expect(readFileSync(join(root, '.kata/retreat.json'), 'utf8')).not.toContain('@');
  await day.correctRoster([{ ...maybeComes, means: undefined }]);
  expect(await here()).toEqual(['Ada', 'Cy']);
});

test('a correction that would make the roster unreadable is refused', async () => {
  const { day, choose, here } = await openDay();
  await choose(unsure.replace('Bo', 'Ada'));
  await expect(day.correctRoster([maybeComes])).rejects.toThrow('both are "Ada"');
  expect(await here()).toEqual(['Ada', 'Cy']);
});

test('the last people stay after a bad file, and until a new one’s names are known', async () => {
  const { day, choose, here } = await openDay();
  await choose('Ada\nBo');
  await expect(choose('Cy\nCy')).rejects.toThrow('guests.csv, rows 1 and 2');
  await expect(choose('Name,Email')).rejects.toThrow('has nobody in it');
  await expect(choose('locale: de', 'day.yaml')).rejects.toThrow('day.yaml is no roster');
  await choose('Imię,Miasto\nAnna,Łódź');
  expect(await here()).toEqual(['Ada', 'Bo']);
  await day.correctRoster([{ heading: 'Imię', means: 'name' }]);
  expect(await here()).toEqual(['Anna']);
});

test.each(['../../roster.csv', '..', 'a:b?.csv', '', '名'.repeat(200)])(
  'only the latest copy is kept, in its own folder, even if it is called "%s"',
  async (name) => {
    const { stored, choose, here } = await openDay();
    await choose('Ada');
    await choose('Bo', name);
    expect(await here()).toEqual(['Bo']);
    const folders = readdirSync(stored.rosterCopies).map((each) => join(stored.rosterCopies, each));
    expect(folders).toEqual([dirname(stored.read().files.roster)]);
  },
);

test('a draw waits for its answers, and keeps those that it was given', async () => {
  const { stored, catalog, write } = smallKit();
  const roster = write('roster.csv', `${unsure}\nDi,,Perhaps`);
  const askAboutRoster = ([{ text }]) => Promise.reject(new Error(text));
  const draw = (...read) => drawGroups(stored, catalog, { roster, read, askAboutRoster });
  await expect(draw()).rejects.toThrow('"Maybe"');
  await expect(draw('RSVP:Maybe=coming')).rejects.toThrow('"Perhaps"');
  expect(stored.read().draws).toEqual({});
  const { retreat, notes } = await draw('RSVP:Perhaps=not-coming');
  expect(present(retreat).map(({ name }) => name)).toEqual(['Ada', 'Cy', 'Bo']);
  expect(notes).toContain('Columns read: Name (name); RSVP (status).');
});
