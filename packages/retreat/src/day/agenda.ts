import { isLunch, lunchMinutes, withoutDropped, type Entry } from './entries.ts';
import type { Pages, Plan } from './plan.ts';
import type { Retreat } from './retreat.ts';
import type { Round } from './rounds.ts';

const steps = ['limits', 'groups', 'build', 'delete', 'retrospective', 'break'] as const;
const kindsIn = {
  welcome: ['welcome', 'tdd', 'design'],
  round: ['problem', 'rules', ...steps],
  lunch: ['lunch'],
  closing: ['closing'],
} as const;

export type SlideKind = (typeof kindsIn)[Entry['kind']][number] | 'page';

/** One screen on the projector. */
export interface Slide {
  /** Such as `lunch`, or a round's id and a step, as in `2/build`. */
  readonly id: string;
  readonly kind: SlideKind;
  /** The file of one of the host's pages. */
  readonly page?: string;
  /** The id of its entry. */
  readonly entry: string;
  /** The round that it belongs to or follows, or else the first. */
  readonly round: Round;
  /** Grows through the day. */
  readonly order: number;
  /** How long its clock runs, if it has one. */
  readonly minutes?: number;
}

/** Every slide that these entries could have, in order, even those of a dropped round. */
export const possibleSlides = (
  entries: readonly Entry[],
  pages: Pages = {},
): (Pick<Slide, 'id' | 'kind' | 'page'> & { entry: Entry })[] =>
  entries.flatMap((entry) =>
    kindsIn[entry.kind].flatMap((kind) => [
      { id: entry.kind === 'round' ? `${entry.id}/${kind}` : kind, kind, entry },
      ...(kind === 'welcome' || kind === 'closing' ? (pages[kind] ?? []) : []).map(
        (page) => ({ id: `${kind}/${page}`, kind: 'page', page, entry }) as const,
      ),
    ]),
  );

/** The slides that the day has, in order. */
export function agendaOf(
  retreat: Retreat,
  plan: Plan,
  rounds: readonly Round[],
  pages?: Pages,
): Slide[] {
  const entries = withoutDropped(retreat.entries);
  const possible = possibleSlides(retreat.entries, pages);
  const here = possible.findIndex(({ id }) => id === retreat.slide);

  return possible.flatMap(({ id, kind, page, entry }, order) => {
    const index = entries.indexOf(entry);
    const soFar = entries.slice(0, index + 1).map((each) => each.id);
    const round = rounds.findLast((each) => soFar.includes(each.id)) ?? rounds[0];
    if (index < 0 || !round) return [];

    const isKnownKata = rounds.find(({ kata }) => kata === round.kata) !== round;
    const hasHappened = order === here || (order < here && id in retreat.reached);
    const isLeftOut: Partial<Record<SlideKind, boolean>> = {
      problem: isKnownKata,
      rules: isKnownKata,
      delete: rounds[round.number]?.keepsCode,
      break: plan.minutes.break === 0 || (entries[index + 1]?.kind === 'lunch' && !hasHappened),
    };
    const minutes: Partial<Record<SlideKind, number>> = {
      build: round.minutes,
      break: plan.minutes.break,
      lunch: isLunch(entry) ? lunchMinutes(entry) : undefined,
    };
    return isLeftOut[kind]
      ? []
      : { id, kind, page, entry: entry.id, round, order, minutes: minutes[kind] };
  });
}

/** Whether slides of this kind are one of a round's steps. */
export const isStep = (kind: SlideKind): boolean => steps.some((step) => step === kind);
