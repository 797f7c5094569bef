import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Catalog } from '@kata/catalog';
import { english } from '@kata/locale';
import { parsePlan, planWarnings, presets, roundsOf, type Plan, type Retreat } from '@kata/retreat';
import { BadInput, decode, readUserFile } from '@kata/store';
import { templateCard } from './cards.ts';
import { checkRounds } from './check-rounds.ts';
import type { Materials } from './materials.ts';

/** `source` is a preset's name or a plan's path. Throws unless each of its rounds can be opened. */
export const readMaterials = async (catalog: Catalog, source: string): Promise<Materials> =>
  materialsOf(catalog, source, readPlan(source));

/** As `readMaterials`, but a day that has had a good plan goes on with it, and is warned. */
export const readMaterialsOr = (
  lastPlan: string | undefined,
  catalog: Catalog,
  source: string,
): Promise<Materials> =>
  readMaterials(catalog, source).catch((error: unknown) => {
    if (lastPlan === undefined) throw error;
    const warnings = [`${(error as Error).message}\nThe day goes on with the last good plan.`];
    return materialsOf(catalog, source, { plan: parsePlan(lastPlan, source), warnings });
  });

async function materialsOf(
  catalog: Catalog,
  source: string,
  { plan, warnings }: Pick<Materials, 'plan' | 'warnings'>,
): Promise<Materials> {
  const cards = cardsIn(catalog);
  await checkRounds(catalog, roundsOf(plan, cards.templates), `${basename(source)}, round`);
  try {
    catalog.locales.find(plan.locale ?? english.tag);
  } catch (error) {
    throw new BadInput(`${basename(source)}: ${(error as Error).message}`);
  }
  const [locales, languages] = [catalog.locales.tags(), catalog.languages.names()];
  return { ...cards, plan, warnings, locales, languages, pageContents: [] };
}

const cardsIn = ({
  templates,
  katas,
  locale,
}: Catalog): Pick<Materials, 'templates' | 'katas' | 'locale'> => ({
  templates: templates.all().templates.map(templateCard),
  katas: katas.all(),
  locale,
});

/** The day's language: the facilitator's choice, unless the plan has named another since. */
export function localeOf({ locale }: Retreat, plan: Plan, { locales }: Catalog): string {
  const isChosen = locale && locale.over === plan.locale && locales.tags().includes(locale.chosen);
  // The last good plan may name a language whose file has gone since.
  return isChosen ? locale.chosen : (locales.nearest(plan.locale ?? english.tag) ?? english.tag);
}

/** The materials with their cards in another language, and with warnings of what stays in English by mistake. */
export function translated(materials: Materials, catalog: Catalog, tag: string): Materials {
  if (tag === materials.locale.tag) return materials;
  const other = catalog.in(tag);
  const faults = [...catalog.locales.read(tag).faults, ...other.templates.all().untranslated];
  return { ...materials, ...cardsIn(other), warnings: [...materials.warnings, ...faults] };
}

function readPlan(source: string): { plan: Plan; warnings: string[] } {
  const preset = presets.get(source);
  if (preset) return { plan: preset, warnings: [] };
  if (!existsSync(source))
    throw new BadInput(
      `There is no plan at ${source}. Check the path, or use one of ${[...presets.keys()].join(', ')}.`,
    );
  const [text, file] = [decode(readUserFile(source, 'plan', 1)), basename(source)];
  return { plan: parsePlan(text, file), warnings: planWarnings(text, file) };
}
