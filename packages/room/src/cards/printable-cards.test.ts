import { expect, test } from 'vitest';
import { openDayStore } from '../day/day-store.ts';
import { readDay } from '../day/read-day.ts';
import { smallKit } from '../testing/small-kit.ts';
import { facilitatorView } from '../views/facilitator-view.ts';
import { chooseCards } from './choose-cards.ts';
import { printableCards } from './printable-cards.tsx';

async function print(readme, plan = 'rounds: [own]') {
  const { catalog, stored, write } = smallKit();
  write('katas/templates/own/README.md', readme);
  write('day.yaml', plan);
  const cards = await chooseCards(catalog, await readDay(stored, catalog), { named: ['own'] });
  return printableCards(cards);
}

const german = (headings) =>
  `---\nsummary: Stumm.\nheadings: { ${headings} }\n---\n# Stumm\nVorab.\n## Die Regel\nPst.\n## Achte auf\nGeheim.\n## Tipps\nLächeln.`;

test('a card in another language keeps every section but its notes', async () => {
  const html = await print(german('rule: Die Regel, notes: Achte auf'));
  expect(html).toMatch(/Die Regel.*Pst.*Vorab.*Tipps.*Lächeln/);
  expect(html).not.toContain('Geheim');
});

test('a heading that the card lacks is refused, so that no notes slip through', async () => {
  await expect(print(german('notes: Achtung'))).rejects.toThrow('line 3: the card has no heading');
});

test("a card has its round's command, and the plan's thresholds", async () => {
  const readme = '---\nsummary: Short.\nconstraints: short-functions\n---\n';
  const html = await print(readme, 'rounds: [free, { templates: own, set: { lines: 9 } }]');
  expect(html).toContain('Round 2, with lines=9, statements=4');
  expect(html).toContain('npx pnpm kata:new own --kata life --set lines=9 --minutes 45');
});

test('a kata that is only a README gets no card of a template that it would refuse', async () => {
  const { catalog, stored, write } = smallKit();
  write('katas/leap/README.md', '# Leap');
  const day = await readDay(stored, catalog, write('day.yaml', 'rounds: [free, twist]'));
  const { templates } = await chooseCards(catalog, day, { named: [], kata: 'leap' });
  expect(templates.map(({ name }) => name).sort()).toEqual([
    'baby-steps',
    'free',
    'mob',
    'no-loops',
    'ping-pong',
  ]);
  await expect(chooseCards(catalog, day, { named: ['twist'], kata: 'leap' })).rejects.toThrow(
    'has no twists',
  );
});

test("a twist's code is the same on the cards and, after a new day, on the wall", async () => {
  const { catalog, stored, write } = smallKit();
  const plan = write('day.yaml', 'rounds: [twist]');
  await stored.keepSeed();
  const { templates } = await chooseCards(catalog, await readDay(stored, catalog, plan), {
    named: ['twist'],
  });
  await stored.change((retreat) => retreat, { asNewDay: true });
  const { projector } = await facilitatorView(await openDayStore(stored, catalog, plan), 0);
  expect(projector.commands.open).toMatch(/--twist \w{6} /);
  expect(projector.commands.open).toBe(templates[0].uses[0].command);
});
