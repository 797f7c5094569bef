import { agendaOf, possibleSlides, type Slide } from './agenda.ts';
import { withoutDropped, type Entry } from './entries.ts';
import type { Pages, Plan } from './plan.ts';
import type { Retreat } from './retreat.ts';
import { roundsOf, type Round, type TemplateTraits } from './rounds.ts';

export interface Day {
  readonly plan: Plan;
  readonly templates: readonly TemplateTraits[];
  /** Those of the plan's pages that can be shown. */
  readonly pages?: Pages;
}

export interface Position {
  /** Those that were not dropped. */
  readonly entries: readonly Entry[];
  readonly rounds: readonly Round[];
  readonly agenda: readonly Slide[];
  /** A slide to look at for each of the host's pages. In a break, they have none of their own. */
  readonly pages: readonly Slide[];
  /** Where the day is. */
  readonly current: Slide;
  /** What the wall shows: the same, except during a look. */
  readonly shown: Slide;
  /** The slide with this id. If the day now leaves it out, the one that comes next. */
  readonly find: (id: string) => Slide | undefined;
}

/** The day as it stands, after the facilitator's changes. The retreat must have followed a plan. */
export function position(retreat: Retreat, { plan, templates, pages = {} }: Day): Position {
  const rounds = roundsOf(plan, templates, retreat.entries);
  const agenda = agendaOf(retreat, plan, rounds, pages);
  const ids = possibleSlides(retreat.entries, pages).map(({ id }) => id);
  const onAgenda = (id = ''): Slide | undefined =>
    ids.includes(id) ? agenda.find(({ order }) => order >= ids.indexOf(id)) : undefined;

  // A page may have gone from the plan. Its id starts with that of the slide before it.
  const current = onAgenda(retreat.slide) ?? onAgenda(retreat.slide.split('/')[0]) ?? agenda[0];
  if (!current) throw new Error('A day that follows a plan has at least a welcome.');

  const { entry, round } = current;
  const pageSlides = [...new Set(Object.values(pages).flat())].map((page): Slide => ({
    id: `page/${page}`,
    kind: 'page',
    page,
    entry,
    round,
    order: Infinity,
  }));
  const shown =
    pageSlides.find(({ id }) => id === retreat.look?.slide) ??
    onAgenda(retreat.look?.slide) ??
    current;
  const entries = withoutDropped(retreat.entries);
  return { entries, rounds, agenda, pages: pageSlides, current, shown, find: onAgenda };
}
