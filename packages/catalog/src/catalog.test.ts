import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parseTemplate } from '@kata/round';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { openCatalog } from './index.ts';

const root = mkdtempSync(join(tmpdir(), 'catalog-'));
afterAll(() => rmSync(root, { recursive: true }));

for (const [file, text] of Object.entries({
  'bowling/README.md': '# Ten pins\r\n\r\nScore a\r\ngame.\r\n\r\nMore.',
  'bowling/starter/score.py': '',
  'bowling/legacy/score.py': '',
  'mars-rover/Readme.md': '---\ntitle: Mars rover\n---\n![A rover](rover.png)\n\nDrive.',
  'pegs/README.md': '# Pegs',
  'pegs/src/index.ts': '',
  'notes/ideas.md': '# No README',
  'languages/README.md': '# Not a kata',
  'languages/python/starter/kata-name.py': '# The code of kata-name',
  'workbench/README.md': '# Not a kata',
  'workbench/starter/mine.py': '',
  'templates/calm/README.md': '---\nsummary: Breathe.\nwhen: late\n---\n',
  'templates/haiku/readme.md': '---\nsummary: Three lines.\nwhen: first\n---\n',
  'templates/haiku/example/bowling/lib/score.py': 'pass\r\n',
  'templates/haiku/example/bowling/.DS_Store': '',
  'templates/wrong/README.md': '---\nsummary: Oops.\nconstraints: [brief]\n---\n',
  'templates/stray.txt': '',
})) {
  mkdirSync(dirname(join(root, 'katas', file)), { recursive: true });
  writeFileSync(join(root, 'katas', file), text);
}
const { katas, languages, templates } = openCatalog(join(root, 'katas'));

test('a kata is a folder with a README, and those with laws come first', () => {
  expect(katas.all()).toMatchObject([
    { name: 'pegs' },
    { name: 'bowling', title: 'Ten pins', summary: 'Score a game.' },
    { name: 'mars-rover', title: 'Mars rover', summary: 'Drive.' },
  ]);
});

test('a kata without code has no laws', async () => {
  expect(katas.source('bowling')).toBeUndefined();
  expect(await katas.load('bowling')).toMatchObject({ laws: [], plantedBugs: [], twists: [] });
});

const withMode = (mode) =>
  parseTemplate({ name: 'mine', file: 'mine', text: `---\nsummary: A rule.\nmode: ${mode}\n---` });

test.each([
  ['property-first', 'laws'],
  ['bug-hunt', 'planted bugs'],
  ['twist', 'twists'],
  ['legacy', 'legacy/ folder'],
])('the mode %s refuses a kata with no %s', async (mode, lack) => {
  await expect(katas.checkFits('mars-rover', [withMode('mob'), withMode(mode)])).rejects.toThrow(
    `The kata "mars-rover" has no ${lack}, which the template "mine" needs.`,
  );
  expect(await katas.fits('mars-rover', withMode(mode))).toBe(false);
});

test('legacy code needs no laws', async () => {
  await expect(katas.checkFits('bowling', [withMode('legacy')])).resolves.toBeUndefined();
  expect(await katas.fits('bowling', withMode('legacy'))).toBe(true);
});

test("a language's starter is named after the kata, whatever its name", () => {
  fc.assert(
    fc.property(fc.string(), (name) => {
      expect(languages.starter('python', name)).toEqual({
        [`${name}.py`]: `# The code of ${name}`,
      });
    }),
    { examples: [['mars-rover'], ['$&']] },
  );
});

test('templates come in the order of the day, and a wrong one spoils no other', () => {
  expect(templates.all()).toMatchObject({
    templates: [{ name: 'haiku' }, { name: 'calm' }],
    problems: [expect.stringMatching(/^katas.templates.wrong.README\.md, line 3: "brief"/)],
  });
});

test('names are found in any letter case', () => {
  expect(katas.find('Bowling').name).toBe('bowling');
  expect(templates.find('HAIKU').name).toBe('haiku');
});

test('an unknown name gets the nearest', () => {
  expect(() => katas.find('bowl')).toThrow(
    'No kata "bowl". Did you mean "bowling"? `pnpm kata:list` shows all.',
  );
  expect(() => templates.find('hiaku')).toThrow('No template "hiaku". Did you mean "haiku"?');
  expect(() => templates.find('bowling')).toThrow('Did you mean --kata bowling?');
});

test('an example is its files, in any language, or nothing', () => {
  expect(templates.example('haiku', 'bowling')).toEqual({ 'lib/score.py': 'pass\n' });
  expect(templates.example('calm', 'bowling')).toEqual({});
});
