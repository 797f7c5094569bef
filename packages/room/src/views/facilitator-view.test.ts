import { rmSync } from 'node:fs';
import { applyAction } from '@kata/retreat';
import { expect, test } from 'vitest';
import { openDayStore } from '../day/day-store.ts';
import { smallKit } from '../testing/small-kit.ts';
import { facilitatorView } from './facilitator-view.ts';

async function open(plan, files = {}) {
  const { stored, catalog, write } = smallKit();
  for (const [file, text] of Object.entries(files)) write(file, text);
  const day = await openDayStore(
    stored,
    catalog,
    write('day.yaml', `rounds: [free, free]\n${plan}`),
  );
  async function view(...actions) {
    for (const action of actions)
      await day.change((retreat, materials) =>
        applyAction(retreat, action, materials, { now: 0, random: Math.random }),
      );
    return facilitatorView(day, 0);
  }
  return { view, write };
}

const card = {
  'katas/templates/free/README.md':
    '---\nsummary: Free.\n---\n## The rule\nAny.\n## Watch for\nSecret.\n## Retrospective\n- Why?',
  'katas/templates/free/README.de.md':
    '---\nsummary: Frei.\n---\n## Die Regel\nEgal.\n## Achtung\nGeheim.\n## Rückblick\n- Warum?',
};

test("the wall and the command follow the plan's locale, and the facilitator's notes stay in English", async () => {
  const { projector, notes } = await (await open('locale: de-AT', card)).view();
  expect(projector).toMatchObject({
    locale: { tag: 'de' },
    cards: [
      { summary: 'Frei.', rule: 'Egal.', headings: { rule: 'Die Regel' }, questions: ['Warum?'] },
    ],
    commands: { open: expect.stringContaining(' --locale de ') },
  });
  expect(JSON.stringify(projector)).not.toMatch(/Geheim|Secret/);
  expect(notes).toMatchObject([{ watchFor: 'Secret.', questions: ['Warum?'] }]);
});

test('a choice in the view holds until the plan names another locale', async () => {
  const { view, write } = await open('', card);
  expect(
    (await view({ type: 'locale', locale: 'de' }, { type: 'new-day' })).projector.cards[0].summary,
  ).toBe('Frei.');
  write('day.yaml', 'rounds: [free]\nlocale: en');
  expect((await view()).projector.commands.open).not.toContain('--locale');
});

test('an unknown locale is refused with the list', async () => {
  await expect(open('locale: xx')).rejects.toThrow('day.yaml: No locale "xx". The kit has en, de.');
  await expect((await open('')).view({ type: 'locale', locale: 'xx' })).rejects.toThrow(
    'The kit has en, de',
  );
});

test("a host's unfinished language falls back to English, and its mistakes are named", async () => {
  const { view } = await open('locale: pl', {
    ...card,
    'katas/locales/pl.json': '{ "chat.round": "Runda {round}: {title}", "command.type": "{" }',
    'katas/templates/free/README.pl.md': '## Zasada\nTak.\n## Uwagi\nSekret.',
  });
  const { chat, problems } = await view();
  expect(chat).toMatch(/^Runda 1: free\n\nAny\.[^]*Type:/);
  expect(problems).toEqual([
    expect.stringContaining('"command.type"'),
    expect.stringContaining('has 2 "##" sections'),
  ]);
});

test.each([
  [
    '---\nsummary: Frei : alles geht.\n---\n## Regel\nEgal.\n## Rückblick\n- Warum?',
    'holds a colon',
  ],
  ['## Rückblick\n- Warum?', 'has 1 "##" sections'],
])('the translation %j is named, and gives way to its original', async (text, fault) => {
  const { view } = await open('locale: de', {
    'katas/templates/free/README.md':
      '---\nsummary: Free.\n---\n## The rule\nAny.\n## Retrospective\n- Why?',
    'katas/templates/free/README.de.md': text,
  });
  expect(await view()).toMatchObject({
    projector: { cards: [{ rule: 'Any.' }] },
    problems: [expect.stringContaining(fault)],
  });
});

test("the day goes on in English while its language's file is gone", async () => {
  const { view, write } = await open('locale: de', card);
  rmSync(write('katas/locales/de.json', '{}'));
  expect(await view()).toMatchObject({
    projector: { locale: { tag: 'en' } },
    problems: [expect.stringContaining('No locale "de"')],
  });
  write('katas/locales/de.json', '{}');
  expect(await view()).toMatchObject({ projector: { locale: { tag: 'de' } }, problems: [] });
});

const pages =
  'pages: { welcome: [wifi.md, lost.md], break: wifi.md sponsor.md, closing: [bye.md] }';
const files = { 'wifi.md': 'Guest', 'sponsor.md': 'Thanks', 'bye.md': 'Bye' };
const texts = ({ projector }) => projector.pages.map(({ text }) => text);

test("the host's pages follow the welcome and the closing, and are part of each break", async () => {
  const { view } = await open(pages, files);
  const { agenda, problems } = await view();
  const ids = agenda.map(({ id }) => id);
  expect([ids.slice(0, 3), ids.slice(-2)]).toEqual([
    ['welcome', 'welcome/wifi.md', 'tdd'],
    ['closing', 'closing/bye.md'],
  ]);
  expect(problems).toEqual([expect.stringContaining('lost.md is not shown')]);
  expect(texts(await view({ type: 'go', slide: '2/break' }))).toEqual(['Guest', 'Thanks']);
});

test('a look at a page leaves the round running, and an edit shows at once', async () => {
  const { view, write } = await open(pages, files);
  await view({ type: 'go', slide: '1/groups' }, { type: 'next', from: '1/groups' });
  expect(texts(await view({ type: 'look', slide: 'page/sponsor.md' }))).toEqual(['Thanks']);
  write('sponsor.md', 'Many thanks');
  expect(texts(await view())).toEqual(['Many thanks']);
  const { projector } = await view({ type: 'next', from: 'page/sponsor.md' });
  expect(projector).toMatchObject({ slide: '1/build', clock: { endsAt: 45 * 60_000 } });
});

test('the day stays at its closing when the page that is shown goes', async () => {
  const { view, write } = await open(pages, files);
  await view({ type: 'go', slide: 'closing/bye.md' });
  write('bye.md', 'Bye\n'.repeat(99));
  expect((await view()).projector.slide).toBe('closing');
});
