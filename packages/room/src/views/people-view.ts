import {
  describeShortfalls,
  drawOf,
  drawsOf,
  everyone,
  nameKey,
  nameOf,
  nameQuestions,
  present,
  shortfallsOf,
  unseatedRows,
  type NameQuestion,
  type Retreat,
  type Round,
} from '@kata/retreat';

export interface PersonView {
  readonly id: string;
  readonly name: string;
  readonly isPresent: boolean;
  /** Added in the room, and so not in the roster's file. */
  readonly isTyped: boolean;
  /** Left out where the roster does not ask. */
  readonly hasLaptop?: boolean;
}

export interface PeopleView {
  readonly people: readonly PersonView[];
  /** The roster's rows that have no seat. */
  readonly leftOut: readonly { row: number; name: string; reason: string; canSeat: boolean }[];
  readonly nameQuestions: readonly NameQuestion[];
  /** This round's groups. */
  readonly groups: readonly (readonly { id: string; name: string }[])[];
  /** What is wrong with them. */
  readonly remarks: readonly string[];
  /** Whether they hold exactly those who are here. */
  readonly isSeated: boolean;
}

export function peopleView(retreat: Retreat, round: Round): PeopleView {
  const all = everyone(retreat);
  const known = new Set(all.map(({ name }) => nameKey(name)));
  const here = new Set(present(retreat).map(({ id }) => id));
  const groups = drawOf(retreat, round.number)?.groups ?? [];
  return {
    people: all
      .map(({ id, name, laptop, isListed }) => ({
        id,
        name,
        isPresent: here.has(id),
        isTyped: !isListed,
        hasLaptop: laptop,
      }))
      // The roster's own order may be the line-up by experience.
      .sort((a, b) => a.name.localeCompare(b.name)),
    leftOut: unseatedRows(retreat).map(({ row, reason, person: { name } }) => ({
      row,
      name,
      reason,
      canSeat: name !== '' && !known.has(nameKey(name)),
    })),
    nameQuestions: nameQuestions(retreat),
    groups: groups.map((group) => group.map((id) => ({ id, name: nameOf(retreat, id) }))),
    remarks: remarksAbout(round, retreat),
    isSeated: groups.flat().length === here.size && groups.flat().every((id) => here.has(id)),
  };
}

function remarksAbout(round: Round, retreat: Retreat): string[] {
  const draw = drawOf(retreat, round.number);
  if (!draw) return [];
  const shortfalls = shortfallsOf(draw, drawsOf(retreat), everyone(retreat));
  return [
    ...(round.isMob && draw.size < 3
      ? ['These are pairs, and a mob has three or more. Redraw them.']
      : []),
    ...describeShortfalls(round.pairs === 'same' ? { ...shortfalls, repeats: [] } : shortfalls),
  ];
}
