import { isAbout, keyOf, uses, type Choice, type Use } from './choices.ts';
import { headedBy } from './headings.ts';
import { isMultipleChoice, isStatus } from './status.ts';
import { filled, type Table } from './table.ts';
import { readYears } from './years.ts';
import { readYesNo } from './yes-no.ts';

interface Cells {
  readonly heading: string;
  /** Counts from 0. */
  readonly at: number;
  /** Each distinct answer, as it was first spelled. */
  readonly answers: readonly string[];
  /** How many rows answer it. */
  readonly count: number;
}

export interface Column extends Cells {
  /** Left out where the kit is not sure. */
  readonly gives?: Use;
  readonly isChosen: boolean;
}

/** What each column gives: what the facilitator chose, or else what the kit makes of it. */
export function readColumns(table: Table, choices: readonly Choice[]): Column[] {
  const all = table.headings.map((heading, at) => cellsOf(table, heading, at));
  const chosenFor = ({ heading }: Cells): Use | undefined =>
    uses.find((use) => use === choices.find((each) => isAbout(each, heading))?.means);
  const given = new Map<Cells, Use | undefined>(all.map((column) => [column, chosenFor(column)]));
  const chosen = (use: Use): Cells | undefined => all.find((each) => chosenFor(each) === use);
  function guess(use: Use, candidates: readonly (Cells | undefined)[]): void {
    const column = candidates.find((each) => each && !given.get(each));
    if (column && !chosen(use)) given.set(column, use);
  }

  const [name, lastName] = nameColumns(all);
  guess('name', [name]);
  if (name && given.get(name) === 'name') guess('last-name', [lastName]);
  guess('experience', headedBy('experience', all).filter(isScale));
  guess('laptop', headedBy('laptop', all));
  guess('language', headedBy('language', all));

  function statusOrNothing({ heading, answers }: Cells): Use | undefined {
    const says = isStatus(heading, answers);
    if (says) return 'status';
    // Headings without a name among them are in a language that the kit cannot read.
    return says === undefined || (!name && isMultipleChoice(answers)) ? undefined : 'nothing';
  }
  return all.map((column) => ({
    ...column,
    gives: given.get(column) ?? statusOrNothing(column),
    isChosen: chosenFor(column) !== undefined,
  }));
}

function cellsOf({ rows }: Table, heading: string, at: number): Cells {
  const cells = rows.map((row) => row.cells[at] ?? '');
  const answers = new Map(cells.toReversed().map((cell) => [keyOf(cell), cell]));
  const count = filled(cells).filter((cell) => !/^anonymous$/i.test(cell)).length;
  return { heading, at, answers: [...answers.values()], count };
}

/** Forms export name columns that they leave empty, so the answers count as well as the heading. */
function nameColumns(columns: readonly Cells[]): (Cells | undefined)[] {
  const used = columns.some(({ count }) => count) ? columns.filter(({ count }) => count) : columns;
  const [whole, first, last, someone] = (
    ['wholeName', 'firstName', 'lastName', 'someone'] as const
  ).map((kind) => firstInUse(headedBy(kind, used)));
  if (first && last) return whole && whole.count > first.count ? [whole] : [first, last];
  // Beside "Surname", a column called "Name" holds first names; beside "Vorname", last names.
  const parts = [first, whole, last].filter((column) => column !== undefined);
  return parts.length > 0 ? parts : [someone];
}

const firstInUse = (columns: readonly Cells[]): Cells | undefined =>
  columns.find(({ count }) => columns.every((other) => 2 * count >= other.count));

/** "Any experience with TDD?" gets a yes or a story, and neither orders people. */
function isScale({ answers }: Cells): boolean {
  const isOther = (answer: string): boolean =>
    readYears(answer) === undefined &&
    (readYesNo(answer) !== undefined || answer.split(' ').length > 4);
  return answers.filter(isOther).length <= filled(answers).length / 2;
}
