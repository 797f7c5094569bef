import type { Locale } from '@kata/locale';
import {
  drawOf,
  everyone,
  forecast,
  languagesOf,
  nameOf,
  numbersOf,
  position,
  type Clock,
  type Retreat,
  type Round,
  type Slide,
  type SlideKind,
  type Slot,
} from '@kata/retreat';
import { limitsOf } from '../day/cards.ts';
import type { KataCard, Materials, TemplateCard } from '../day/materials.ts';
import type { Page } from '../pages/read-page.ts';
import { deadlineOf, kataCommand, languageNote, newRoundCommand, timeOf } from './commands.ts';

export type ProjectedCard = Pick<
  TemplateCard,
  'title' | 'summary' | 'rule' | 'teaches' | 'example' | 'questions' | 'headings'
>;

export interface SlideView {
  readonly id: string;
  readonly kind: SlideKind;
  readonly round: number;
  /** The file of one of the host's pages. */
  readonly page?: string;
}

export const slideView = ({ id, kind, round, page }: Slide): SlideView => ({
  id,
  kind,
  round: round.number,
  page,
});

interface GroupView {
  readonly number: number;
  readonly names: readonly string[];
  /** Those on its laptops, or empty. */
  readonly language: string;
}

/** All that the room may see. It has nobody's level, no twist's name and no note for the facilitator. */
export interface ProjectorView {
  readonly title: string;
  readonly locale: Locale;
  /** The host's pages on the shown slide. */
  readonly pages: readonly Page[];
  /** The ids of the slides at which all of them can be looked. */
  readonly pageSlides: readonly string[];
  readonly timetable: readonly (Pick<Slot, 'time' | 'kind'> & { readonly round?: number })[];
  /** The index of the timetable's row that the day is in. */
  readonly timetableRow: number;
  /** Where the day is. The clock is this slide's, and all else is about the one that is shown. */
  readonly current: SlideView &
    Readonly<Record<'roundId' | 'limits', string>> & { readonly rules?: string };
  /** Since when the wall has shown another slide than the current one. */
  readonly lookedAt?: number;
  /** The shown slide's id. */
  readonly slide: string;
  readonly kind: SlideKind;
  readonly page?: string;
  readonly round: number;
  readonly rounds: number;
  /** The slides that this round has. */
  readonly kinds: readonly SlideKind[];
  readonly kata?: Omit<KataCard, 'readme'>;
  readonly cards: readonly ProjectedCard[];
  /** All of the round's thresholds, as `step=90s, lines=6`. */
  readonly limits: string;
  readonly minutes: number;
  readonly groups: readonly GroupView[];
  readonly pairs: Round['pairs'];
  readonly size: number;
  readonly keepsCode: boolean;
  /** How to open the round in another programming language. */
  readonly languageNote: string;
  readonly commands: {
    readonly open: string;
    readonly move?: string;
    readonly reset: string;
    readonly replay: string;
    readonly close: string;
  };
  readonly clock?: Clock & { readonly until: string };
  /** Whether the clock is the round's, as opposed to a break's. */
  readonly isBuilding: boolean;
  readonly showsTime: boolean;
}

export function projectorView(
  retreat: Retreat,
  materials: Materials,
  now: number,
  twistCode?: string,
): ProjectorView {
  const { rounds, agenda, pages, shown, current } = position(retreat, materials);
  const { round } = shown;
  const clock = retreat.clocks[current.id];
  const isBuilding = current.kind === 'build';
  const deadline = isBuilding && round === current.round ? clock : undefined;
  // In a pause, the deadline is not known yet.
  const left = deadline?.pausedAt === undefined ? undefined : deadline.endsAt - deadline.pausedAt;
  const open = left
    ? newRoundCommand({ ...round, minutes: Math.ceil(left / 60_000) }, materials, { twistCode })
    : newRoundCommand(round, materials, { twistCode, endsAt: deadline?.endsAt });
  const isBreak = shown.kind === 'break' || shown.kind === 'lunch';
  const files = isBreak ? (materials.pages?.break ?? []) : [shown.page];
  const kata = materials.katas.find(({ name }) => name.toLowerCase() === round.kata);
  const rules = agenda.find((at) => at.kind === 'rules' && at.round.kata === current.round.kata);
  const cards = cardsOf(round, materials);
  const seating = drawOf(retreat, round.number) ?? { groups: [] };
  const languages = languagesOf(seating, everyone(retreat));
  const { compare } = new Intl.Collator(materials.locale.tag);
  const timetable = forecast(retreat, materials, now, true);
  return {
    title: materials.plan.title,
    locale: materials.locale,
    pages: files.flatMap((file) => materials.pageContents.find((page) => page.file === file) ?? []),
    pageSlides: pages.map(({ id }) => id),
    timetable: timetable.slots.map((slot) => ({ ...slot, round: slot.round?.number })),
    timetableRow: timetable.now,
    current: {
      ...slideView(current),
      roundId: current.round.id,
      rules: rules?.id,
      limits: `${current.round.id}/limits`,
    },
    lookedAt: shown === current ? undefined : (retreat.look?.at ?? 0),
    slide: shown.id,
    kind: shown.kind,
    page: shown.page,
    round: round.number,
    rounds: rounds.length,
    kinds: agenda.filter((each) => each.round === round).map(({ kind }) => kind),
    kata: kata && { name: kata.name, title: kata.title, summary: kata.summary, rules: kata.rules },
    cards: cards.map(({ title, summary, rule, teaches, example, questions, headings }) => ({
      headings,
      title,
      summary,
      rule,
      teaches,
      example,
      questions,
    })),
    limits: limitsOf(cards, round.set),
    minutes: round.minutes,
    groups: numbersOf(seating).map((number, index) => ({
      number,
      names: (seating.groups[index] ?? []).map((id) => nameOf(retreat, id)).sort(compare),
      language: languages[index] ?? '',
    })),
    pairs: round.pairs,
    size: round.size,
    keepsCode: round.keepsCode,
    languageNote: round.keepsCode ? '' : languageNote(materials),
    commands: {
      open,
      move:
        isBuilding && clock?.wasMoved && clock.pausedAt === undefined
          ? kataCommand('kata:clock --until', deadlineOf(clock.endsAt))
          : undefined,
      replay: kataCommand('kata:replay'),
      reset: kataCommand('kata:reset'),
      close: kataCommand('kata:close'),
    },
    clock: clock && { ...clock, until: timeOf(clock.endsAt) },
    isBuilding,
    showsTime: retreat.showsTime,
  };
}

export const cardsOf = (round: Round, { templates }: Materials): TemplateCard[] =>
  round.templates.flatMap(
    (name) => templates.find((card) => card.name.toLowerCase() === name) ?? [],
  );
