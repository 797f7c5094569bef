import type { Catalog } from '@kata/catalog';
import { followPlan, writePlan, type PlanQuestion, type Retreat, type Roster } from '@kata/retreat';
import type { Picture } from '../pages/read-page.ts';
import { filesOfPages, noPages, readPages } from '../pages/read-pages.ts';
import { readRosterFile, withRoster } from '../roster/roster-file.ts';
import { rosterInUse, type RosterInUse } from './change-roster.ts';
import type { Materials } from './materials.ts';
import { localeOf, readMaterials, translated } from './read-materials.ts';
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

/** Brings a stored day in line with its plan, cards, pages and roster, as they are on disk now. */
export function latestFiles(
  stored: StoredRetreat,
  catalog: Catalog,
  first: Materials,
): (before: Retreat) => Promise<Today> {
  const rereadMaterials = rereadOnChange<Materials>({ ...first, warnings: [] });
  const rereadTranslation = rereadOnChange(first);
  const rereadPages = rereadOnChange(noPages);
  const rereadRoster = rereadOnChange<Roster | undefined>(undefined);

  return async (before) => {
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
  };
}
