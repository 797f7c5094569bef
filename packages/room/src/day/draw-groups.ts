import type { Catalog } from '@kata/catalog';
import {
  answerSamePerson,
  drawsOf,
  everyone,
  nameQuestions,
  remember,
  withoutDraw,
  type Draw,
  type Method,
  type NameQuestion,
  type Reading,
  type Retreat,
} from '@kata/retreat';
import { BadInput } from '@kata/store';
import { readRosterFile, withRoster } from '../roster/roster-file.ts';
import { describeAbsent, describeLeftOut, markAll } from './attendance.ts';
import { latestDraw, nameRoster, plannedRounds, withNextDraw } from './next-draw.ts';
import { describeReading, settleChoices, type AskAboutRoster } from './settle-choices.ts';
import type { StoredRetreat } from './stored-retreat.ts';

export interface DrawOptions {
  /** The roster's whole path. */
  readonly roster?: string;
  readonly by?: Method;
  readonly size?: number;
  readonly absent?: string[];
  readonly present?: string[];
  readonly redraw?: true;
  readonly undo?: true;
  readonly newDay?: true;
  /** Corrections of how the roster is read, as they were typed. */
  readonly read?: string[];
  readonly askAboutRoster?: AskAboutRoster;
  /** Asks whether two names are one person. Left out where nobody can answer. */
  readonly isSamePerson?: (question: NameQuestion) => Promise<boolean>;
}

/**
 * All that the options ask for is one change, so that an error leaves the day as it was.
 * It returns the new draw, or the latest when the options ask for nothing.
 */
export async function drawGroups(
  stored: StoredRetreat,
  catalog: Catalog,
  options: DrawOptions,
): Promise<{ retreat: Retreat; draw?: Draw; notes: string[] }> {
  const { roster, absent = [], present = [], redraw, undo, newDay } = options;
  const marksAnyone = absent.length + present.length > 0;
  const isDrawing = !undo && (roster ?? redraw ?? options.by ?? options.size) !== undefined;
  const notes = newDay ? ['A new day has started.'] : [];

  // Asked before the day is locked, since the room cannot wait for an answer.
  const corrects = options.read !== undefined;
  const rosterChoices =
    isDrawing || corrects
      ? await settleChoices(
          stored,
          roster,
          options.read,
          isDrawing ? options.askAboutRoster : undefined,
        )
      : undefined;
  const answers = new Map<string, boolean>();
  if (isDrawing && !newDay && options.isSamePerson) {
    const { retreat } = await rereadRoster(stored.read(), roster, rosterChoices);
    for (const question of nameQuestions(retreat))
      answers.set(question.name, await options.isSamePerson(question));
  }

  async function change(before: Retreat): Promise<Retreat> {
    const read =
      isDrawing || marksAnyone || corrects
        ? await rereadRoster(before, roster, rosterChoices)
        : { retreat: before };
    const retreat = markAll(markAll(answered(read.retreat, answers), absent, false), present, true);
    if (isDrawing) requireSeatsSettled(retreat);
    if (read.reading && (corrects || drawsOf(before).length === 0))
      notes.push(...describeReading(read.reading));
    if (isDrawing || corrects) notes.push(...describeLeftOut(retreat));
    if (marksAnyone || (isDrawing && everyone(retreat).some(({ isAbsent }) => isAbsent)))
      notes.push(describeAbsent(retreat));
    if (options.by === 'ends' && retreat.people.every(({ years }) => years === undefined)) {
      notes.push('The roster gives no experience, so its order is the line.');
    }
    if (undo) {
      const { round } = latestDraw(retreat);
      notes.push(`Took back round ${round}.`);
      return withoutDraw(retreat, round);
    }
    if (!isDrawing) return retreat;
    const planned = await plannedRounds(retreat, stored, catalog);
    notes.push(...planned.problems);
    return withNextDraw(planned, options);
  }

  const retreat = await stored.change(
    async (before) => remember(before, await change(before), 'what kata:pairs did'),
    { asNewDay: newDay },
  );
  return {
    retreat,
    notes,
    draw: isDrawing || notes.length === 0 ? latestDraw(retreat) : undefined,
  };
}

const answered = (retreat: Retreat, answers: ReadonlyMap<string, boolean>): Retreat =>
  nameQuestions(retreat).reduce((day, { guest, name }) => {
    const isSame = answers.get(name);
    return isSame === undefined ? day : answerSamePerson(day, guest, isSame);
  }, retreat);

function requireSeatsSettled(retreat: Retreat): void {
  const question = nameQuestions(retreat).find(({ isAbsent }) => isAbsent);
  if (question)
    throw new BadInput(
      `"${question.formerName}" was absent and has gone from the roster, and "${question.name}" is new. If they are the same person, add --absent and the new name. If not, add --present and the new name.`,
    );
}

/** The roster is read afresh for each round, so people can come and go. */
async function rereadRoster(
  stored: Retreat,
  file = stored.files.roster,
  rosterChoices = stored.rosterChoices,
): Promise<{ retreat: Retreat; reading?: Reading }> {
  if (!file && everyone(stored).length > 0) return { retreat: stored };
  if (!file) throw new BadInput(`There is no roster yet. ${nameRoster}`);
  const roster = await readRosterFile(file, rosterChoices);
  const files = { ...stored.files, roster: file };
  return {
    retreat: withRoster({ ...stored, files, rosterChoices }, roster),
    reading: roster.reading,
  };
}
