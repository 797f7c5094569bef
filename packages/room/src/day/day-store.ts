import { isDeepStrictEqual } from 'node:util';
import type { Catalog } from '@kata/catalog';
import { position, type Correction, type Retreat } from '@kata/retreat';
import { correctRoster, replaceRoster } from './change-roster.ts';
import { checkRounds } from './check-rounds.ts';
import { latestFiles, type Today } from './latest-files.ts';
import type { Materials } from './materials.ts';
import { readMaterialsOr } from './read-materials.ts';
import type { StoredRetreat } from './stored-retreat.ts';

/** All that the server reads and writes. */
export interface DayStore {
  read(): Promise<Today>;
  /** Saves a change, or rejects with a message for the facilitator. */
  change(change: (retreat: Retreat, materials: Materials) => Retreat): Promise<void>;
  /** These two also reject with a message, and then leave the roster as it was. */
  correctRoster(corrections: readonly Correction[]): Promise<void>;
  replaceRoster(name: string, bytes: Buffer): Promise<void>;
  /** The names of a kata's twists. */
  twistsOf(kata: string): Promise<readonly string[]>;
}

/**
 * The day as it is on disk, where other commands and an editor may change it.
 * `firstPlan` must be readable, unless there is a `lastPlan` to go on with.
 */
export async function openDayStore(
  stored: StoredRetreat,
  catalog: Catalog,
  firstPlan: string,
  lastPlan?: string,
): Promise<DayStore> {
  const first = await readMaterialsOr(lastPlan, catalog, firstPlan);
  const withLatestFiles = latestFiles(stored, catalog, first);
  let hasOwnPlan = stored.writtenPlan() !== undefined;

  const change: DayStore['change'] = async (change) => {
    await stored.change(async (before) => {
      const { retreat, materials } = await withLatestFiles(before);
      const changed = change(retreat, materials);
      const old = position(retreat, materials).rounds;
      const others = position(changed, materials).rounds.filter(
        (round) => !old.some((each) => isDeepStrictEqual(each, round)),
      );
      await checkRounds(catalog, others);
      if (changed.locale !== retreat.locale) catalog.locales.find(changed.locale?.chosen ?? '');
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
      const today = await withLatestFiles(before);
      // What a good save said must outlast a typo in the next one, and a restart.
      if (!isDeepStrictEqual(asStored(today.retreat), asStored(before)))
        await change((retreat) => retreat);
      return { ...today, problems: [...today.problems, ...(await clashesIn(today))] };
    },
    correctRoster: (corrections) => correctRoster(stored, corrections),
    replaceRoster: (name, bytes) => replaceRoster(stored, name, bytes),
    twistsOf: (kata) => catalog.twists.names(kata),
  };

  /** An edit of the plan may not go with a change that was made in the room. */
  function clashesIn({ retreat, materials }: Today): Promise<string[]> {
    const changed = position(retreat, materials).rounds.filter(({ id }) =>
      retreat.entries.some((entry) => entry.id === id && 'change' in entry && entry.change),
    );
    return checkRounds(catalog, changed).then(
      () => [],
      (error: unknown) => [(error as Error).message],
    );
  }
}

const asStored = (retreat: Retreat): unknown =>
  JSON.parse(JSON.stringify({ ...retreat, history: [] }));
