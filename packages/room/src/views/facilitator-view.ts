import { endLookAtDeadline, position, type Retreat, type Round } from '@kata/retreat';
import type { RosterInUse } from '../day/change-roster.ts';
import type { DayStore } from '../day/day-store.ts';
import type { TemplateCard } from '../day/materials.ts';
import { kataCommand } from './commands.ts';
import { chatText } from './chat-text.ts';
import { peopleView, type PeopleView } from './people-view.ts';
import { planView, type PlanView } from './plan-view.ts';
import {
  cardsOf,
  projectorView,
  slideView,
  type ProjectorView,
  type SlideView,
} from './projector-view.ts';
import { twistOf } from './twist.ts';

/** All but `projector` is about where the day is, whatever the wall shows. */
export interface FacilitatorView extends PlanView, PeopleView {
  readonly projector: ProjectorView;
  /** What the wall shows when it is not looking elsewhere. */
  readonly current: ProjectorView;
  readonly agenda: readonly SlideView[];
  readonly pages: readonly SlideView[];
  /** The tags of all languages. */
  readonly locales: readonly string[];
  readonly templates: readonly Pick<TemplateCard, 'name' | 'summary'>[];
  readonly notes: readonly Pick<TemplateCard, 'title' | 'watchFor' | 'questions'>[];
  readonly chat: string;
  readonly roster?: RosterInUse;
  /** What an undo would take back. */
  readonly undo?: { readonly id: string; readonly label: string };
  readonly problems: readonly string[];
}

export async function facilitatorView(store: DayStore, now: number): Promise<FacilitatorView> {
  const today = await store.read();
  const { materials, problems } = today;
  const retreat = endLookAtDeadline(today.retreat, materials, now);
  const { rounds, agenda, pages, shown, current } = position(retreat, materials);
  const wall = async (seen: Retreat, round: Round): Promise<ProjectorView> =>
    projectorView(seen, materials, now, (await twistOf(round, retreat, store)).code);
  const here = await wall({ ...retreat, look: undefined }, current.round);
  const step = retreat.history.at(-1);

  return {
    projector: shown === current ? here : await wall(retreat, shown.round),
    current: here,
    agenda: agenda.map(slideView),
    pages: pages.map(slideView),
    locales: materials.locales,
    ...(await planView(today, store, now)),
    ...peopleView(retreat, current.round),
    templates: today.inEnglish.templates.map(({ name, summary }) => ({
      name: name.toLowerCase(),
      summary,
    })),
    // The questions are put to the room, so they are in its language.
    notes: cardsOf(current.round, today.inEnglish).map(({ title, watchFor }, index) => ({
      title,
      watchFor,
      questions: cardsOf(current.round, materials)[index]?.questions ?? [],
    })),
    chat: chatText(here),
    roster: today.roster,
    undo: step && { id: step.id, label: step.label },
    problems: [...problems, ...swapsWithoutCode(retreat, rounds, current.round)],
  };
}

/** A round can still become a swap while Delete is on the wall, when some pairs have done it already. */
const swapsWithoutCode = ({ reached }: Retreat, rounds: readonly Round[], now: Round): string[] =>
  rounds
    .filter(({ number, keepsCode }) => keepsCode && [0, 1].includes(number - now.number))
    .filter(({ number }) => `${rounds[number - 2]?.id ?? ''}/delete` in reached)
    .map(
      ({ number }) =>
        `Round ${number} carries on from code that the room was told to delete. Change it, or have pairs type \`${kataCommand('kata:reset --undo')}\`.`,
    );
