import { agendaOf, possibleSlides, type Slide } from './agenda.ts';
import { withoutDropped, type Entry } from './entries.ts';
import type { Plan } from './plan.ts';
import type { Retreat } from './retreat.ts';
import { roundsOf, type Round, type TemplateTraits } from './rounds.ts';

export interface Day {
  readonly plan: Plan;
  readonly templates: readonly TemplateTraits[];
}

export interface Position {
  /** Those that were not dropped. */
  readonly entries: readonly Entry[];
  readonly rounds: readonly Round[];
  readonly agenda: readonly Slide[];
  /** Where the day is. */
  readonly current: Slide;
  /** What the wall shows: the same, except during a look. */
  readonly shown: Slide;
  /** The slide with this id. If the day now leaves it out, the one that comes next. */
  readonly find: (id: string) => Slide | undefined;
}

/** The day as it stands, after the facilitator's changes. The retreat must have followed a plan. */
export function position(retreat: Retreat, { plan, templates }: Day): Position {
  const rounds = roundsOf(plan, templates, retreat.entries);
  const agenda = agendaOf(retreat, plan, rounds);
  const ids = possibleSlides(retreat.entries).map(({ id }) => id);
  const find = (id: string): Slide | undefined =>
    ids.includes(id) ? agenda.find(({ order }) => order >= ids.indexOf(id)) : undefined;

  const current = find(retreat.slide) ?? agenda[0];
  if (!current) throw new Error('A day that follows a plan has at least a welcome.');
  const shown = (retreat.look && find(retreat.look.slide)) ?? current;
  return { entries: withoutDropped(retreat.entries), rounds, agenda, current, shown, find };
}
