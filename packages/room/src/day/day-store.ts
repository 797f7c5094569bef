import { isDeepStrictEqual } from 'node:util';
import type { Catalog } from '@kata/catalog';
import {
  followPlan,
  position,
  writePlan,
  type Correction,
  type PlanQuestion,
  type Retreat,
  type Roster,
} from '@kata/retreat';
import type { Picture } from '../pages/read-page.ts';
import { filesOfPages, noPages, readPages } from '../pages/read-pages.ts';
import { readRosterFile, withRoster } from '../roster/roster-file.ts';
import { correctRoster, replaceRoster, rosterInUse, type RosterInUse } from './change-roster.ts';
import { checkRounds } from './check-rounds.ts';
import type { Materials } from './materials.ts';
import { localeOf, readMaterials, readMaterialsOr, translated } from './read-materials.ts';
import { rereadOnChange } from './reread-on-change.ts';
import type { StoredRetreat } from './stored-retreat.ts';

export interface Today {
  readonly retreat: Retreat;
  /** In the room's language, and as the facilitator's view shows them. */
  readonly materials: Materials;
  readonly inEnglish: Materials;
  /** Those on the host's pages, by their addresses. */
  readonly pictures: ReadonlyMap<string, Picture>;
  /** Mistakes in the files. Where one cannot be read, its last good contents stand in. */
  readonly problems: readonly string[];
  readonly planQuestion?: PlanQuestion;
  readonly roster?: RosterInUse;
}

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
  const rereadMaterials = rereadOnChange<Materials>({ ...first, warnings: [] });
  const rereadTranslation = rereadOnChange(first);
  const rereadPages = rereadOnChange(noPages);
  const rereadRoster = rereadOnChange<Roster | undefined>(undefined);
  let hasOwnPlan = stored.writtenPlan() !== undefined;

  async function withLatestFiles(before: Retreat): Promise<Today> {
    const { roster: rosterFile, plan = stored.defaultPlan() } = before.files;
    const sources = [plan, ...catalog.readmes()];
    const written = await rereadMaterials(sources, () => readMaterials(catalog, plan));
    const inEnglish = written.value;
    const tag = localeOf(before, inEnglish.plan, catalog);
    const cards = await rereadTranslation([...sources, catalog.locales.file(tag)], () =>
      Promise.resolve(translated(inEnglish, catalog, tag)),
    );
    const { value: own } = await rereadPages([plan, ...filesOfPages(inEnglish.plan, plan)], () =>
      Promise.resolve(readPages(inEnglish.plan, plan)),
    );
    const materials = { ...cards.value, pages: own.pages, pageContents: own.contents };
    const choices = before.rosterChoices;
    const roster = rosterFile
      ? await rereadRoster([rosterFile], () => readRosterFile(rosterFile, choices), choices)
      : undefined;
    const readable = roster?.problem ? undefined : roster?.value;
    const seated = readable ? withRoster(before, readable) : before;
    const { retreat, question, problem } = followPlan(seated, materials, Date.now());
    return {
      retreat: {
        ...retreat,
        lastPlan: writePlan(materials.plan),
        locale: before.locale?.over === materials.plan.locale ? before.locale : undefined,
      },
      materials,
      inEnglish,
      pictures: own.pictures,
      planQuestion: question,
      roster: rosterFile ? rosterInUse(stored, rosterFile, readable) : undefined,
      problems: [
        written.problem && `${written.problem}\nThe day goes on with the last good plan.`,
        ...materials.warnings,
        problem,
        ...own.problems,
        roster?.problem,
      ].filter((each) => each !== undefined),
    };
  }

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
