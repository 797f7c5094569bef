import type { Catalog } from '@kata/catalog';
import { position, type Round } from '@kata/retreat';
import { kataCard, limitsOf, templateCard } from '../day/cards.ts';
import type { KataCard, TemplateCard } from '../day/materials.ts';
import type { PlannedDay } from '../day/read-day.ts';
import { kataCommand, newRoundCommand } from '../views/commands.ts';
import { cardsOf } from '../views/projector-view.ts';
import { twistOf } from '../views/twist.ts';
import type { PrintedCard, Use } from './printable-cards.tsx';

/** The cards to print: the named templates, the plan's, or both. With neither, the plan's and then all others. */
export async function chooseCards(
  catalog: Catalog,
  { retreat, materials }: PlannedDay,
  { named, planned, kata }: { named: readonly string[]; planned?: boolean; kata?: string },
): Promise<{ katas: KataCard[]; templates: PrintedCard[] }> {
  const { rounds } = position(retreat, materials);
  const first = named.length === 0 || planned ? rounds.flatMap((round) => round.templates) : [];
  const all = materials.templates.map(({ name }) => name);
  const others = named.length === 0 && !planned ? all : named;
  const katas = distinct(kata ? [kata] : rounds.map((round) => round.kata)).map((name) =>
    kataCard(catalog.katas.find(name)),
  );

  async function useIn(round: Round): Promise<Use> {
    const twists = { twistsOf: (name: string) => catalog.twists.names(name) };
    const { code } = await twistOf(round, retreat, twists);
    return {
      round: round.number,
      command: newRoundCommand(round, undefined, code),
      limits: limitsOf(cardsOf(round, materials), round.set),
    };
  }
  async function withUses(card: TemplateCard): Promise<PrintedCard> {
    const name = card.name.toLowerCase();
    const own = rounds
      .filter(({ templates }) => templates.includes(name))
      .map((round) => (kata && kata !== round.kata ? { ...round, kata, twist: undefined } : round));
    const problem = card.keepsCode ? [] : ['--kata', kata ?? materials.plan.kata];
    const alone = {
      command: kataCommand('kata:new', name, ...problem),
      limits: limitsOf([card], {}),
    };
    return { ...card, uses: own.length > 0 ? await Promise.all(own.map(useIn)) : [alone] };
  }

  const cards = distinct([...first, ...others]).map((name) =>
    templateCard(catalog.templates.find(name)),
  );
  return { katas, templates: await Promise.all(cards.map(withUses)) };
}

const distinct = (names: readonly string[]): string[] => [
  ...new Set(names.map((name) => name.toLowerCase())),
];
