import {
  correct,
  parseCorrection,
  readRoster,
  type Correction,
  type Question,
  type Reading,
  type RosterChoices,
} from '@kata/retreat';
import { BadInput } from '@kata/store';
import { readSheets } from '../roster/roster-file.ts';
import { nameRoster } from './next-draw.ts';
import type { StoredRetreat } from './stored-retreat.ts';

/** Answers at least one of the questions, or rejects. */
export type AskAboutRoster = (questions: readonly Question[]) => Promise<readonly Correction[]>;

/** The choices with the `typed` corrections, and with an answer to each question if there is an `ask`. */
export async function settleChoices(
  stored: StoredRetreat,
  roster: string | undefined,
  typed: readonly string[] = [],
  ask?: AskAboutRoster,
): Promise<RosterChoices | undefined> {
  const before = stored.readIfIntact();
  const file = roster ?? before?.files.roster;
  if (!file && typed.length > 0) throw new BadInput(`There is no roster yet. ${nameRoster}`);
  if (!file) return undefined;

  const sheets = await readSheets(file);
  const known = before?.rosterChoices ?? [];
  let choices = typed.reduce(
    (all, text) => correct(sheets, all, parseCorrection(text, sheets, all)),
    known,
  );
  for (;;) {
    const { questions } = readRoster(sheets, choices).reading;
    if (!ask || questions.length === 0) return choices;
    // The answers so far are kept, even if the next one never comes.
    if (before && choices !== known)
      await stored.change((retreat) => ({ ...retreat, rosterChoices: choices }));
    choices = (await ask(questions)).reduce((all, each) => correct(sheets, all, each), choices);
  }
}

export function describeReading({ columns }: Reading): string[] {
  if (columns.length < 2) return [];
  const read = columns.flatMap(({ heading, gives = 'nothing' }) =>
    gives === 'nothing' ? [] : `${heading} (${gives})`,
  );
  const others = columns.filter(({ gives }) => gives === 'nothing').map(({ heading }) => heading);
  return [
    `Columns read: ${read.join('; ')}.`,
    ...(others.length > 0 ? [`Not read: ${others.join('; ')}. --read corrects this.`] : []),
  ];
}
