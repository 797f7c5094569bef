import type { Catalog } from '@kata/catalog';
import {
  drawAs,
  drawOf,
  drawsOf,
  position,
  progressOf,
  RetreatError,
  seat,
  type Draw,
  type Method,
  type Retreat,
  type Round,
} from '@kata/retreat';
import { BadInput, explain } from '@kata/store';
import { followOutsideTheRoom } from './read-day.ts';
import { readMaterialsOr } from './read-materials.ts';
import type { StoredRetreat } from './stored-retreat.ts';

export interface PlannedRounds {
  readonly retreat: Retreat;
  /** The plan's rounds as they now stand. */
  readonly rounds: readonly Round[];
  /** The first round that is not over. */
  readonly first: number;
  /** Why the plan is not followed as it is written. */
  readonly problems: readonly string[];
}

/** What the plan says about groups. Whoever has neither a plan nor a room just wants pairs. */
export async function plannedRounds(
  retreat: Retreat,
  stored: StoredRetreat,
  catalog: Catalog,
): Promise<PlannedRounds> {
  const hasRoom = retreat.entries.length > 0;
  const source = retreat.files.plan ?? (hasRoom ? stored.defaultPlan() : stored.writtenPlan());
  if (!source) return { retreat, rounds: [], first: 1, problems: [] };
  try {
    const day = followOutsideTheRoom(
      retreat,
      await readMaterialsOr(retreat.lastPlan, catalog, source),
    );
    const where = position(day.retreat, day.materials);
    const { id, number } = where.current.round;
    const isOver = progressOf(id, day.retreat, where, Date.now()) === 'finished';
    return {
      // Without a room, nothing tells which rounds are over, so the draws are not tied to the plan.
      retreat: hasRoom ? day.retreat : retreat,
      rounds: where.rounds,
      first: number + Number(isOver),
      problems: day.materials.warnings,
    };
  } catch (error) {
    const problem = explain(error, [RetreatError]);
    if (!problem) throw error;
    return { retreat, rounds: [], first: 1, problems: [`The plan was not followed. ${problem}`] };
  }
}

/** Draws the next round, or the latest again. What is not asked for comes from the plan. */
export function withNextDraw(
  { retreat, rounds, first }: PlannedRounds,
  { redraw, by, size }: { redraw?: true; by?: Method; size?: number },
): Retreat {
  const latest = redraw && latestDraw(retreat);
  const number = latest?.round ?? Math.max(first, (drawsOf(retreat).at(-1)?.round ?? 0) + 1);
  const round = rounds[number - 1];
  const keepsGroups = round?.pairs === 'same' && drawOf(retreat, number - 1);
  if (keepsGroups && !(redraw ?? by ?? size)) return seat(retreat, round, Math.random);

  const planned = {
    by: round?.pairs === 'ends' ? 'ends' : 'fresh',
    size: round?.size ?? 2,
  } as const;
  const usual = latest && !(round?.isMob && latest.size < 3) ? latest : planned;
  const request = { round: number, by: by ?? usual.by, size: size ?? usual.size };
  return drawAs(retreat, request, Math.random);
}

export const nameRoster = 'Name a roster, as in `pnpm kata:pairs roster.csv`.';

export function latestDraw(retreat: Retreat): Draw {
  const latest = drawsOf(retreat).at(-1);
  if (!latest) throw new BadInput(`No groups have been drawn yet. ${nameRoster}`);
  return latest;
}
