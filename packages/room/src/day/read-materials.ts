import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Catalog } from '@kata/catalog';
import { parsePlan, planWarnings, presets, roundsOf, type Plan } from '@kata/retreat';
import { BadInput, decode, readUserFile } from '@kata/store';
import { kataCard, templateCard } from './cards.ts';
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
  const templates = catalog.templates.all().templates.map(templateCard);
  await checkRounds(catalog, roundsOf(plan, templates), `${basename(source)}, round`);
  return { plan, warnings, templates, katas: catalog.katas.all().map(kataCard) };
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
