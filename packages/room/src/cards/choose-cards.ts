import type { Catalog } from '@kata/catalog';
import { position, type Round } from '@kata/retreat';
import { limitsOf, templateCard } from '../day/cards.ts';
import type { TemplateCard } from '../day/materials.ts';
import type { PlannedDay } from '../day/read-day.ts';
import { localeOf, translated } from '../day/read-materials.ts';
import { kataCommand, languageNote, localeOption, newRoundCommand } from '../views/commands.ts';
import { cardsOf } from '../views/projector-view.ts';
import { twistOf } from '../views/twist.ts';
import type { Contents, PrintedCard, Use } from './printable-cards.tsx';

interface Choice {
  readonly named: readonly string[];
  readonly planned?: boolean;
  readonly kata?: string;
  readonly locale?: string;
}

/** The cards to print: the named templates, the plan's, or both. With neither, the plan's and then all others. */
export async function chooseCards(
  original: Catalog,
  day: PlannedDay,
  { named, planned, kata, locale }: Choice,
): Promise<Contents & { warnings: readonly string[] }> {
  const { retreat } = day;
  const tag =
    locale === undefined
      ? localeOf(retreat, day.materials.plan, original)
      : original.locales.find(locale);
  const [catalog, materials] = [original.in(tag), translated(day.materials, original, tag)];
  const { rounds } = position(retreat, materials);
  const first = named.length === 0 || planned ? rounds.flatMap((round) => round.templates) : [];
  const all = materials.templates.map(({ name }) => name);
  const others = named.length === 0 && !planned ? all : named;
  const katas = distinct(kata ? [kata] : rounds.map((round) => round.kata)).map((name) =>
    catalog.katas.find(name),
  );

  async function useIn(round: Round): Promise<Use> {
    const twists = { twistsOf: (name: string) => catalog.twists.names(name) };
    const { code } = await twistOf(round, retreat, twists);
    return {
      round: round.number,
      command: newRoundCommand(round, materials, { twistCode: code }),
      limits: limitsOf(cardsOf(round, materials), round.set),
    };
  }
  async function fits(problem: string, cards: readonly TemplateCard[]): Promise<boolean> {
    const each = await Promise.all(
      cards.map(({ template }) => catalog.katas.fits(problem, template)),
    );
    return each.every(Boolean);
  }
  /** The card with its commands, or none if it goes with none of the problems. */
  async function withUses(card: TemplateCard): Promise<PrintedCard[]> {
    const name = card.name.toLowerCase();
    const own = rounds
      .filter(({ templates }) => templates.includes(name))
      .map((round) => (kata && kata !== round.kata ? { ...round, kata, twist: undefined } : round));
    const playable = await fitting(own, (round) => fits(round.kata, cardsOf(round, materials)));
    if (playable.length > 0) return [{ ...card, uses: await Promise.all(playable.map(useIn)) }];

    const [problem] = await fitting(katas, (each) => fits(each.name, [card]));
    if (named.some((each) => each.toLowerCase() === name))
      await catalog.katas.checkFits(problem?.name ?? katas[0]?.name ?? '', [card.template]);
    if (!problem) return [];
    const options = [
      ...(card.keepsCode ? [] : ['--kata', problem.name]),
      ...localeOption(materials),
    ];
    return [
      {
        ...card,
        uses: [
          { command: kataCommand('kata:new', name, ...options), limits: limitsOf([card], {}) },
        ],
      },
    ];
  }

  const cards = distinct([...first, ...others]).map((name) =>
    templateCard(catalog.templates.find(name)),
  );
  return {
    title: materials.plan.title,
    locale: materials.locale,
    languageNote: languageNote(materials),
    katas,
    templates: (await Promise.all(cards.map(withUses))).flat(),
    warnings: materials.warnings,
  };
}

const fitting = async <Item>(
  items: readonly Item[],
  check: (item: Item) => Promise<boolean>,
): Promise<Item[]> =>
  (await Promise.all(items.map(async (item) => ((await check(item)) ? [item] : [])))).flat();

const distinct = (names: readonly string[]): string[] => [
  ...new Set(names.map((name) => name.toLowerCase())),
];
