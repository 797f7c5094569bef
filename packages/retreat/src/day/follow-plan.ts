import { RetreatError } from '../retreat-error.ts';
import { extraRounds, withoutDraws } from './draws.ts';
import { isLunch, isPlanned, isRound, type Entry, type RoundEntry } from './entries.ts';
import { withEntries } from './keep-the-past.ts';
import { lineOf, matchRounds } from './match-rounds.ts';
import type { Plan, PlannedRound } from './plan.ts';
import { position, type Day } from './position.ts';
import { possiblePlaces } from './possible-places.ts';
import { thePast } from './progress.ts';
import { newIds, type Retreat } from './retreat.ts';
import { roundsOf } from './rounds.ts';

/** An edit of the plan leaves in doubt what became of a round that has changes, groups or a past. */
export interface PlanQuestion {
  readonly round: string;
  /** Left out for a round that was dropped. */
  readonly number?: number;
  readonly planned?: PlannedRound;
  readonly hasBegun: boolean;
  /** `line` is what the action `same-round` takes. */
  readonly choices: readonly { number: number; planned: PlannedRound; line: string }[];
}

export interface Followed {
  readonly retreat: Retreat;
  /** With either of these, the day keeps its rounds as they were. */
  readonly question?: PlanQuestion;
  readonly problem?: string;
}

/** Brings the day's entries in line with the plan. Each keeps its id, and with it all that it has. */
export function followPlan(stored: Retreat, day: Day, now: number): Followed {
  const retreat = stored.entries[0]?.kind === 'welcome' ? stored : begin(stored, day);
  const { plan } = day;
  const where = position(retreat, day);
  const past = thePast(retreat, where);
  // A round that was called deleted may have begun while another question waited.
  const old = retreat.entries
    .filter(isPlanned)
    .map((entry) =>
      past.includes(entry) ? { ...entry, answer: entry.answer ?? undefined } : entry,
    );
  const matches = matchRounds(old, plan.rounds);
  const found = new Map([...matches].map(([from, to]) => [to, from]));
  const lost = old.filter((_, index) => !matches.has(index)).map(({ id }) => id);

  for (const [from, { id, planned, change }] of old.entries()) {
    const hasBegun = past.some((entry) => entry.id === id);
    if (!(change ?? retreat.draws[id] ?? hasBegun)) continue;
    const places = possiblePlaces(from, { before: old, after: plan.rounds, matches, past });
    const choices = plan.rounds.flatMap((round, index) =>
      places.includes(index)
        ? { number: index + 1, planned: round, line: lineOf(round, index) }
        : [],
    );
    const number = where.rounds.find((round) => round.id === id)?.number;
    if (choices.length > 0)
      return { retreat, question: { round: id, number, planned, hasBegun, choices } };
  }

  const ids = newIds(retreat, 'round');
  const rounds = plan.rounds.map((planned, index): RoundEntry => {
    const from = found.get(index) ?? -1;
    const entry = old[from];
    if (!entry) return { kind: 'round', id: ids.next(), planned };
    // Once rounds have begun, their twists are on the wall and on the cards.
    const keepsTwist = from !== index && past.some(isRound);
    const twistNumber = entry.twistNumber ?? (keepsTwist ? from + 1 : undefined);
    return { ...entry, planned, twistNumber, answer: undefined };
  });
  try {
    const entries = arrange(rounds, retreat.entries, plan, past.some(isLunch));
    const moved = withEntries({ ...retreat, ...ids.taken() }, entries, day, now);
    return { retreat: withoutStaleTwists(withoutDraws(moved, lost), day) };
  } catch (error) {
    if (!(error instanceof RetreatError)) throw error;
    const problem = `The plan's rounds were edited, but the day keeps the old ones. ${error.message} Put the file right, or start a new day.`;
    return { retreat, problem };
  }
}

/** Answers a `PlanQuestion`: the round is now this line of the plan, or it was deleted. */
export function answerSameRound(
  retreat: Retreat,
  id: string,
  line: string | null,
  day: Day,
): Retreat {
  const { question } = followPlan(retreat, day, 0);
  if (question?.round !== id) return retreat;
  const isChoice =
    line === null ? !question.hasBegun : question.choices.some((choice) => choice.line === line);
  if (!isChoice) return retreat;
  const entries = retreat.entries.map((entry) =>
    entry.id === id ? { ...entry, answer: line } : entry,
  );
  return { ...retreat, entries };
}

/** The day's first plan. Any rounds that it has by now are those of the plan, in order. */
function begin(retreat: Retreat, { plan }: Day): Retreat {
  const ids = newIds(retreat, 'round');
  const [old, extra] = [retreat.entries.filter(isPlanned), extraRounds(retreat)];
  const rounds = old.some(({ planned }) => planned)
    ? old
    : plan.rounds.map((planned, index): RoundEntry => ({
        ...(old[index] ?? { kind: 'round', id: extra.shift() ?? ids.next() }),
        planned,
      }));
  const keepsLunch = retreat.slide === 'lunch' || 'lunch' in retreat.reached;
  const entries = arrange(rounds, retreat.entries, plan, keepsLunch);
  return { ...retreat, ...ids.taken(), entries: keepsLunch ? entries : withLunchFirst(entries) };
}

/** Only a migrated day has added rounds before its first plan, and it had them after lunch. */
function withLunchFirst(entries: Entry[]): Entry[] {
  const lunch = entries.find(isLunch);
  if (!lunch) return entries;
  const from = entries.indexOf(lunch);
  const to = entries.slice(0, from).findLastIndex(isPlanned) + 1;
  return entries.toSpliced(from, 1).toSpliced(to, 0, lunch);
}

/** The plan's entries. Each added round stays after the entry that it followed, as does a lunch that has begun. */
function arrange(
  rounds: readonly RoundEntry[],
  before: readonly Entry[],
  { lunch }: Plan,
  keepsLunch: boolean,
): Entry[] {
  const entries: Entry[] = [{ kind: 'welcome', id: 'welcome' }, ...rounds];
  const oldLunch = before.find(isLunch);
  const planned = lunch?.minutes ?? oldLunch?.planned;
  const newLunch: Entry = { ...oldLunch, kind: 'lunch', id: 'lunch', planned };
  if (lunch && !keepsLunch) entries.splice(lunch.after + 1, 0, newLunch);

  let place = 0;
  for (const entry of before) {
    const isKept = isLunch(entry) ? keepsLunch : isRound(entry) && entry.isAdded;
    if (isKept) entries.splice(place + 1, 0, isLunch(entry) ? newLunch : entry);
    const index = entries.findIndex(({ id }) => id === entry.id);
    if (index >= 0) place = index;
  }
  return [...entries, { kind: 'closing', id: 'closing' }];
}

/** A twist that was chosen for one kata goes when its round gets another. */
function withoutStaleTwists(retreat: Retreat, { plan, templates }: Day): Retreat {
  const rounds = roundsOf(plan, templates, retreat.entries);
  const entries = retreat.entries.map((entry) => {
    const kata = rounds.find(({ id }) => id === entry.id)?.kata;
    if (!isRound(entry) || entry.change?.twist === undefined || !kata) return entry;
    const { twist, twistFor = kata, ...rest } = entry.change;
    if (twistFor === kata) return { ...entry, change: { ...rest, twist, twistFor } };
    return { ...entry, change: Object.keys(rest).length > 0 ? rest : undefined };
  });
  return { ...retreat, entries };
}
