import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sayIn } from '@kata/locale';
import { afterAll, expect, test } from 'vitest';
import { openCatalog } from './index.ts';

const root = mkdtempSync(join(tmpdir(), 'locales-'));
afterAll(() => rmSync(root, { recursive: true }));

for (const [file, text] of Object.entries({
  'locales/de.json': '{ "slide.break": "Pause", "slide.welcome": "Willkommen" }',
  'locales/de-CH.json': '{ "slide.welcome": "Grüezi" }',
  'bowling/README.md': '# Ten pins',
  'bowling/README.de.md': '# Kegeln',
  'rover/README.md': '# Rover\n\nDrive.',
  'rover/README.de.md': '\n',
})) {
  mkdirSync(dirname(join(root, file)), { recursive: true });
  writeFileSync(join(root, file), text);
}
const catalog = openCatalog(root);

test.each([
  ['de-AT', 'de'],
  ['de_ch.UTF-8', 'de-CH'],
  ['en-GB', 'en'],
])('%s finds %s', (typed, tag) => {
  expect(catalog.locales.find(typed)).toBe(tag);
});

test('what a region lacks comes from its language, and then from English', () => {
  const { locale, katas } = catalog.in('de-CH');
  const say = sayIn(locale);
  expect([say('slide.welcome'), say('slide.break'), say('slide.lunch')]).toEqual([
    'Grüezi',
    'Pause',
    'Lunch',
  ]);
  expect(katas.find('bowling').title).toBe('Kegeln');
});

test('a translation that is still empty leaves the card as it is', () => {
  expect(catalog.in('de').katas.find('rover').summary).toBe('Drive.');
});
