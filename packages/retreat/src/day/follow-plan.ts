import { RetreatError } from '../retreat-error.ts';
import { extraRounds } from './draws.ts';
import { isLunch, isPlanned, isRound, type Entry, type RoundEntry } from './entries.ts';
import { withEntries } from './keep-the-past.ts';
import { lineOf, matchRounds } from './match-rounds.ts';
import type { Plan, PlannedRound } from './plan.ts';
import { position, type Day } from './position.ts';
import { thePast } from './progress.ts';
import { newIds, type Retreat } from './retreat.ts';
import { roundsOf } from './rounds.ts';

/** An edit of the plan has lost a round that has changes, groups or a past, and has brought new ones. */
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
  const old = retreat.entries.filter(isPlanned);
  const matches = matchRounds(
    old.map(({ planned }) => planned),
    plan.rounds,
  );
  const found = new Map([...matches].map(([from, to]) => [to, old[from]]));
  const lost = old.filter((_, index) => !matches.has(index));
  const where = position(retreat, day);
  const past = thePast(retreat, where);

  const choices = plan.rounds.flatMap((planned, index) =>
    found.has(index) ? [] : { number: index + 1, planned, line: lineOf(planned) },
  );
  const unsure = lost.find((it) => it.change ?? retreat.draws[it.id] ?? past.includes(it));
  if (unsure && choices.length > 0) {
    const { id, planned } = unsure;
    const number = where.rounds.find((round) => round.id === id)?.number;
    const question = { round: id, number, planned, hasBegun: past.includes(unsure), choices };
    return { retreat, question };
  }

  const ids = newIds(retreat, 'round');
  const rounds = plan.rounds.map((planned, index): RoundEntry => ({
    ...(found.get(index) ?? { kind: 'round', id: ids.next() }),
    planned,
  }));
  try {
    const entries = arrange(rounds, retreat.entries, plan, past.some(isLunch));
    const moved = withEntries({ ...retreat, ...ids.taken() }, entries, day, now);
    return { retreat: withoutStaleTwists(forget(moved, lost), day) };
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
  const { planned } = question.choices.find((choice) => choice.line === line) ?? {};
  if (!planned && (line !== null || question.hasBegun)) return retreat;

  const entries = retreat.entries.map((entry) =>
    entry.id === id && isRound(entry)
      ? { ...entry, ...(planned ? { planned } : { change: undefined }) }
      : entry,
  );
  return planned ? { ...retreat, entries } : forget({ ...retreat, entries }, [{ id }]);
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
  return {
    ...retreat,
    ...ids.taken(),
    entries: arrange(rounds, retreat.entries, plan, keepsLunch),
  };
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

function forget(retreat: Retreat, rounds: readonly { id: string }[]): Retreat {
  const draws = Object.entries(retreat.draws).filter(([id]) => !rounds.some((it) => it.id === id));
  return { ...retreat, draws: Object.fromEntries(draws) };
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
