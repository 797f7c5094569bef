import { nameKey, type Retreat } from '@kata/retreat';

type Fields = Record<string, unknown>;
type Day = Retreat['history'][number]['day'];
type Entry = Day['entries'][number];
type RoundEntry = Extract<Entry, { kind: 'round' }>;

/** In version 2, a round was known by its place, and a person by their name. */
interface OldDay {
  stop: string;
  reached?: Day['reached'];
  clocks: Day['clocks'];
  walkIns: string[];
  details?: { name: string; laptop?: boolean; addedAs?: string }[];
  absent: string[];
  draws: (Day['draws'][string] & { round: number })[];
  /** By the round's number in the plan. An added round had a fraction, such as 3.5. */
  changes: Record<string, RoundEntry['change']>;
  /** The plan's rounds, each as JSON. */
  basis?: string[];
  lunchMinutes?: number;
}

interface OldRetreat extends OldDay, Pick<Retreat, 'files' | 'people' | 'leftOut' | 'showsTime'> {
  luck: number;
  isLookingBack: boolean;
  look?: { from: string; at: number };
  history?: { label: string; day: OldDay }[];
}

export const migrations = {
  // Version 2 only adds fields.
  1: (fields: Fields): Fields => fields,
  2: (fields: Fields): Fields => withIds(fields as unknown as OldRetreat),
};

function withIds(old: OldRetreat): Retreat {
  const { files, people, leftOut, showsTime, luck, isLookingBack, look, history = [] } = old;
  const [guestIds, roundIds] = [new Map<string, string>(), new Map<string, string>()];
  const idIn = (ids: Map<string, string>, key: string): string =>
    ids.get(key) ?? ids.set(key, String(ids.size + 1)).get(key) ?? '';

  function convert(day: OldDay, stop: string): Day & { slideOf: (stop: string) => string } {
    const { entries, idOfRound } = entriesIn(day, stop, (key) => idIn(roundIds, String(key)));
    const slideOf = (id: string): string => {
      const [number, kind = ''] = id.split('/');
      return ['welcome', 'tdd', 'design', 'lunch', 'closing'].includes(kind)
        ? kind
        : `${idOfRound(Number(number))}/${kind}`;
    };
    const bySlide = <Value>(values: Record<string, Value>): Record<string, Value> =>
      Object.fromEntries(Object.entries(values).map(([id, value]) => [slideOf(id), value]));
    const guestId = (name: string): string => idIn(guestIds, nameKey(name));
    const byId = <Some extends Pick<Day['draws'][string], 'groups'>>(seating: Some): Some => ({
      ...seating,
      groups: seating.groups.map((group) => group.map(guestId)),
    });
    return {
      slideOf,
      slide: slideOf(stop),
      reached: bySlide(day.reached ?? {}),
      clocks: bySlide(day.clocks),
      entries,
      guests: guestsIn(day, people).map((guest) => ({ id: guestId(guest.name), ...guest })),
      draws: Object.fromEntries(
        day.draws.map(({ round, earlier, ...draw }) => [
          idOfRound(round),
          { ...byId(draw), earlier: earlier?.map(byId) },
        ]),
      ),
    };
  }

  const here = isLookingBack ? (look?.from ?? old.stop.replace(/\/.*/, '/build')) : old.stop;
  const { slideOf, ...today } = convert(old, here);
  const steps = history.map(({ label, day }, index) => ({
    id: String(index + 1),
    label,
    day: convert(day, day.stop),
  }));
  return {
    ...today,
    files,
    people,
    leftOut,
    look: isLookingBack ? { slide: slideOf(old.stop), at: look?.at ?? 0 } : undefined,
    showsTime,
    seed: luck,
    history: steps,
    lastIds: { round: roundIds.size, guest: guestIds.size, step: steps.length },
  };
}

function entriesIn(
  { basis, changes, reached, clocks, lunchMinutes }: OldDay,
  stop: string,
  idOf: (key: number) => string,
): { entries: Entry[]; idOfRound: (number: number) => string } {
  const slides = [stop, ...Object.keys({ ...reached, ...clocks })].filter(
    (id) => id !== '1/welcome',
  );
  const changed = Object.keys(changes).map(Number);
  const count = basis?.length ?? Math.max(0, ...changed, ...slides.map((id) => parseInt(id)));
  const keys = [
    ...Array.from({ length: count }, (_, index) => index + 1),
    ...changed.filter((key) => !Number.isInteger(key)),
  ].sort((a, b) => a - b);
  const played = keys.filter((key) => !changes[key]?.isDropped);

  const entries = keys.map((key): Entry => {
    const [line, number] = [basis?.[key - 1], played.indexOf(key) + 1];
    return {
      kind: 'round',
      id: idOf(key),
      planned: line ? (JSON.parse(line) as RoundEntry['planned']) : undefined,
      isAdded: Number.isInteger(key) ? undefined : true,
      change: changes[key],
      twistNumber: number > 0 && number !== key ? number : undefined,
    };
  });
  // The plan gives lunch its place, unless the day has come to it.
  const lunchAfter = played[parseInt(slides.findLast((id) => id.endsWith('lunch')) ?? '') - 1];
  if (lunchAfter ?? lunchMinutes) {
    const lunch = { kind: 'lunch', id: 'lunch', minutes: lunchMinutes } as const;
    entries.splice(keys.indexOf(lunchAfter ?? count) + 1, 0, lunch);
  }
  return {
    entries,
    idOfRound: (number) => idOf(played[number - 1] ?? count + number - played.length),
  };
}

function guestsIn(
  { walkIns, details = [], absent, draws }: OldDay,
  people: OldRetreat['people'],
): Omit<Day['guests'][number], 'id'>[] {
  const listed = people.map(({ name }) => name);
  const seated = draws
    .flatMap((draw) => [draw, ...(draw.earlier ?? [])])
    .flatMap((it) => it.groups);
  const names = [...listed, ...walkIns, ...absent, ...seated.flat()];
  const distinct = new Map(names.toReversed().map((name) => [nameKey(name), name]));
  return [...new Set(names.map(nameKey))].map((key) => {
    const isIn = (list: string[]): true | undefined =>
      list.some((name) => nameKey(name) === key) || undefined;
    const name = distinct.get(key) ?? '';
    const { laptop, addedAs = name } = details.find((each) => nameKey(each.name) === key) ?? {};
    const [isListed, isTyped, isAbsent] = [listed, walkIns, absent].map(isIn);
    return { name, isListed, isTyped, isAbsent, laptop, row: isTyped && addedAs };
  });
}
