import type { Catalog } from '@kata/catalog';
import { followPlan, newDay, type Retreat } from '@kata/retreat';
import type { Materials } from './materials.ts';
import { readMaterials } from './read-materials.ts';
import type { StoredRetreat } from './stored-retreat.ts';

export interface PlannedDay {
  /** A preset's name, or a plan's path. */
  readonly source: string;
  readonly retreat: Retreat;
  readonly materials: Materials;
}

/** The room's day as it now stands. A plan that is named stands alone, as it is written. */
export async function readDay(
  stored: StoredRetreat,
  catalog: Catalog,
  named?: string,
): Promise<PlannedDay> {
  const before = named ? newDay(Math.random, stored.readIfIntact()) : stored.read();
  const source = named ?? before.files.plan ?? stored.defaultPlan();
  return { source, ...followOutsideTheRoom(before, await readMaterials(catalog, source)) };
}

/** Only the room's view can ask about an edit of the plan, so a command warns of it. */
export function followOutsideTheRoom(
  before: Retreat,
  materials: Materials,
): Omit<PlannedDay, 'source'> {
  const { retreat, question, problem } = followPlan(before, materials, Date.now());
  const unanswered =
    question &&
    "The plan's rounds were edited, and it is not clear which is which. The day keeps the old ones until you answer in the facilitator's view of `pnpm kata:room`.";
  const warnings = [...materials.warnings, problem, unanswered].filter((it) => it !== undefined);
  return { retreat, materials: { ...materials, warnings } };
}
