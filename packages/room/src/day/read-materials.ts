import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Catalog } from '@kata/catalog';
import {
  acceptPlan,
  parsePlan,
  planWarnings,
  presets,
  roundsOf,
  type Plan,
  type Retreat,
} from '@kata/retreat';
import { BadInput, decode, readUserFile } from '@kata/store';
import { kataCard, templateCard } from './cards.ts';
import { checkRounds } from './check-rounds.ts';
import type { Materials } from './materials.ts';

/** `source` is a preset's name or a plan's path. Throws unless each of its rounds can be opened. */
export async function readMaterials(catalog: Catalog, source: string): Promise<Materials> {
  const { plan, warnings } = readPlan(source);
  const templates = catalog.templates.all().templates.map(templateCard);
  await checkRounds(catalog, roundsOf(plan, templates), `${basename(source)}, round`);
  return { plan, warnings, templates, katas: catalog.katas.all().map(kataCard) };
}

/** The materials for a day that may be under way, and so cannot take every edit of its plan. */
export function materialsFor(retreat: Retreat, written: Materials): Materials {
  const { plan, warnings } = acceptPlan(retreat, written);
  return { ...written, plan, warnings: [...written.warnings, ...warnings] };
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
