import { isDeepStrictEqual } from 'node:util';
import { twistCode, type Catalog } from '@kata/catalog';
import { followPlan, position, type Retreat, type Roster } from '@kata/retreat';
import { readRosterFile, withRoster } from '../roster/roster-file.ts';
import { checkRounds } from './check-rounds.ts';
import type { Materials, Twist } from './materials.ts';
import { materialsFor, readMaterials } from './read-materials.ts';
import { rereadOnChange } from './reread-on-change.ts';
import type { StoredRetreat } from './stored-retreat.ts';

/** All that the server reads and writes. */
export interface DayStore {
  /** `problems` are mistakes in the files. Where one cannot be read, its last good contents stand in. */
  read(): Promise<{ retreat: Retreat; materials: Materials; problems: readonly string[] }>;
  /** Saves a change, or rejects with a message for the facilitator. */
  change(change: (retreat: Retreat, materials: Materials) => Retreat): Promise<void>;
  /** A kata's twists. The same seed gives the same codes. */
  twistsOf(kata: string, seed: number): Promise<readonly Twist[]>;
}

/** The day as it is on disk, where other commands and an editor may change it. `firstPlan` must be readable. */
export async function openDayStore(
  stored: StoredRetreat,
  catalog: Catalog,
  firstPlan: string,
): Promise<DayStore> {
  const rereadMaterials = rereadOnChange(await readMaterials(catalog, firstPlan));
  const rereadRoster = rereadOnChange<Roster | undefined>(undefined);
  let hasOwnPlan = stored.writtenPlan() !== undefined;

  async function withLatestFiles(before: Retreat): ReturnType<DayStore['read']> {
    const { roster: rosterFile, plan = stored.defaultPlan() } = before.files;
    const sources = [plan, ...catalog.templates.readmes().values()];
    const written = await rereadMaterials(sources, () => readMaterials(catalog, plan));
    const materials = materialsFor(before, written.value);
    const roster = rosterFile
      ? await rereadRoster([rosterFile], () => readRosterFile(rosterFile))
      : undefined;
    const retreat = roster?.value && !roster.problem ? withRoster(before, roster.value) : before;
    return {
      retreat: retreat.basis ? followPlan(retreat, materials.plan) : retreat,
      materials,
      problems: [written.problem, ...materials.warnings, roster?.problem].filter(
        (problem) => problem !== undefined,
      ),
    };
  }

  const change: DayStore['change'] = async (change) => {
    await stored.change(async (before) => {
      const { retreat, materials } = await withLatestFiles(before);
      const changed = change(retreat, materials);
      if (!isDeepStrictEqual(changed.changes, retreat.changes)) {
        await checkRounds(catalog, position(changed, materials).rounds);
      }
      return changed;
    });
  };

  return {
    change,
    async read() {
      if (!hasOwnPlan && stored.writtenPlan()) {
        hasOwnPlan = true;
        await stored.useOwnPlan();
      }
      const before = stored.read();
      const latest = await withLatestFiles(before);
      // What a good save said must outlast a typo in the next one, and a restart.
      if (!isDeepStrictEqual(fromFiles(latest.retreat), fromFiles(before)))
        await change((retreat) => retreat);
      return latest;
    },
    twistsOf: (kata, seed) => twistsOf(catalog, kata, seed),
  };
}

const fromFiles = ({ people, leftOut, basis }: Retreat): unknown[] => [people, leftOut, basis];

export const twistsOf = async (catalog: Catalog, kata: string, seed: number): Promise<Twist[]> =>
  (await catalog.twists.names(kata)).map((name) => ({
    name,
    code: twistCode(name, String(10 + (seed % 90))),
  }));
