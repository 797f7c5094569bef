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
  type SlideKind,
  type Slot,
} from '@kata/retreat';
import { limitsOf } from '../day/cards.ts';
import type { KataCard, Materials, TemplateCard } from '../day/materials.ts';
import { kataCommand, newRoundCommand, timeOf } from './commands.ts';

export type ProjectedCard = Pick<
  TemplateCard,
  'title' | 'summary' | 'rule' | 'teaches' | 'example' | 'questions'
>;

export interface SlideView {
  readonly id: string;
  readonly kind: SlideKind;
  readonly round: number;
}

/** All that the room may see. It has nobody's level, no twist's name and no note for the facilitator. */
export interface ProjectorView {
  readonly title: string;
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
  readonly round: number;
  readonly rounds: number;
  /** The slides that this round has. */
  readonly kinds: readonly SlideKind[];
  readonly kata?: Omit<KataCard, 'readme'>;
  readonly cards: readonly ProjectedCard[];
  /** Those that the plan sets. */
  readonly thresholds: Round['set'];
  /** All of the round's thresholds, as `step=90s, lines=6`. */
  readonly limits: string;
  readonly minutes: number;
  readonly groups: readonly (readonly string[])[];
  readonly groupNumbers: readonly number[];
  /** One for each group. */
  readonly languages: readonly string[];
  readonly keepsCode: boolean;
  readonly commands: {
    readonly open: string;
    readonly move?: string;
    readonly reset: string;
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
  const { rounds, agenda, shown, current } = position(retreat, materials);
  const { round } = shown;
  const clock = retreat.clocks[current.id];
  const isBuilding = current.kind === 'build';
  const deadline = isBuilding && round === current.round ? clock : undefined;
  const kata = materials.katas.find(({ name }) => name.toLowerCase() === round.kata);
  const rules = agenda.find((at) => at.kind === 'rules' && at.round.kata === current.round.kata);
  const cards = cardsOf(round, materials);
  const seating = drawOf(retreat, round.number) ?? { groups: [] };
  const timetable = forecast(retreat, materials, now, true);
  return {
    title: materials.plan.title,
    timetable: timetable.slots.map((slot) => ({ ...slot, round: slot.round?.number })),
    timetableRow: timetable.now,
    current: {
      id: current.id,
      kind: current.kind,
      round: current.round.number,
      roundId: current.round.id,
      rules: rules?.id,
      limits: `${current.round.id}/limits`,
    },
    lookedAt: shown === current ? undefined : (retreat.look?.at ?? 0),
    slide: shown.id,
    kind: shown.kind,
    round: round.number,
    rounds: rounds.length,
    kinds: agenda.filter((each) => each.round === round).map(({ kind }) => kind),
    kata: kata && { name: kata.name, title: kata.title, summary: kata.summary, rules: kata.rules },
    cards: cards.map(({ title, summary, rule, teaches, example, questions }) => ({
      title,
      summary,
      rule,
      teaches,
      example,
      questions,
    })),
    thresholds: round.set,
    limits: limitsOf(cards, round.set),
    minutes: round.minutes,
    groups: seating.groups.map((group) => group.map((id) => nameOf(retreat, id))),
    groupNumbers: numbersOf(seating),
    languages: languagesOf(seating, everyone(retreat)),
    keepsCode: round.keepsCode,
    commands: {
      open: newRoundCommand(round, deadline, twistCode),
      move: clock?.wasMoved ? kataCommand('kata:clock --until', timeOf(clock.endsAt)) : undefined,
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
