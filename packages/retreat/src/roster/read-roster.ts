import { RetreatError } from '../retreat-error.ts';
import { answerReader, type Answer } from './answers.ts';
import { choicesFor, isName, type RosterChoices, type Use } from './choices.ts';
import { readColumns, type Column } from './columns.ts';
import { findTable } from './find-table.ts';
import { nameIn, whyNotNames } from './names.ts';
import { maxNameLength, maxPeople, type LeftOutRow, type Person } from './person.ts';
import {
  questionAboutNames,
  questionsAbout,
  type ColumnReading,
  type Question,
} from './questions.ts';
import { commentsIn, quote, type Row, type Sheet, type Table } from './table.ts';
import { isTotal } from './totals.ts';

/** How a roster was read. */
export interface Reading {
  /** None in a bare list of names. */
  readonly columns: readonly ColumnReading[];
  /** The first line of a bare list, which may be a heading that the kit does not know. */
  readonly firstLine?: string;
  readonly questions: readonly Question[];
}

export interface Roster {
  /** In the file's order. Left out while the kit does not know which columns have the names. */
  readonly people?: readonly Person[];
  readonly leftOut: readonly LeftOutRow[];
  readonly reading: Reading;
}

interface ReadColumn extends Column {
  readonly answerOf: (row: Row) => Answer | undefined;
}

/** The people in a file. Throws a `RetreatError` that names the rows at fault. */
export function readRoster(sheets: readonly Sheet[], forms: RosterChoices = []): Roster {
  const table = findTable(sheets, forms);
  const columns = readColumnsAndAnswers(table, forms);
  const reasons = new Map(table.rows.map((row) => [row, whyLeftOut(row, columns)]));
  const guests = table.rows.filter((row) => !reasons.get(row));
  const knowsNames = columns.length === 0 || columns.some(({ gives }) => gives === 'name');
  requireFit(table, knowsNames ? guests : table.rows);

  const readings = columns.map((column) => readingOf(column, table.rows, guests));
  const firstLine = columns.length === 0 ? table.rows[0]?.cells[0] : undefined;
  const reading = { columns: readings, firstLine, questions: readings.flatMap(questionsAbout) };
  const seated = guests.filter((row) => !isWaiting(row, columns));
  const fault = whyNotNames(table.sheet, seated, columns);
  // A choice of the facilitator's can be made again, so a fault that follows from one is a question.
  if (fault && !columns.some(({ gives, isChosen }) => isChosen && isName(gives)))
    throw new RetreatError(fault);
  const isNameless =
    columns.length > 0 && table.rows.length > 0 && !table.rows.some((row) => nameIn(row, columns));
  if (fault !== undefined || isNameless || !knowsNames)
    return { leftOut: [], reading: { ...reading, questions: [questionAboutNames(table, fault)] } };

  const leaveOut = (row: Row, reason: string): LeftOutRow => ({
    row: row.number,
    reason,
    person: readPerson(row, columns),
  });
  const isSeated = new Set(seated);
  const leftOut = [
    ...commentsIn(table.sheet).map((row) => leaveOut(uncomment(row), 'it starts with #')),
    ...(table.titles ?? []).map((row) => leaveOut(row, 'it looks like a title')),
    ...table.rows
      .filter((row) => !isSeated.has(row))
      .map((row) => leaveOut(row, reasons.get(row) ?? 'the kit is not sure that they come')),
  ].sort((a, b) => a.row - b.row);
  return { people: seated.map((row) => readPerson(row, columns)), leftOut, reading };
}

function readColumnsAndAnswers(table: Table, forms: RosterChoices): ReadColumn[] {
  const choices = choicesFor(forms, table.headings);
  return readColumns(table, choices).map((column) => {
    const hasAnswers = !isName(column.gives) && column.gives !== 'nothing';
    return { ...column, answerOf: hasAnswers ? answerReader(column, choices) : () => undefined };
  });
}

function whyLeftOut(row: Row, columns: readonly ReadColumn[]): string | undefined {
  const name = nameIn(row, columns);
  if (isTotal(row, name)) return 'it looks like a total';
  const status = columns.find(
    ({ gives, answerOf }) => gives === 'status' && answerOf(row)?.means === 'not-coming',
  );
  if (status) return `its status is ${quote(row.cells[status.at] ?? '')}`;
  return name === '' ? 'it has no name' : undefined;
}

const isWaiting = (row: Row, columns: readonly ReadColumn[]): boolean =>
  columns.some(({ gives, answerOf }) => !gives || (gives === 'status' && !answerOf(row)?.means));

function requireFit({ sheet, headings }: Table, rows: readonly Row[]): void {
  if (rows.length > maxPeople) {
    throw new RetreatError(
      `${sheet.name} has ${rows.length} rows, and the limit is ${maxPeople} people. Split it into a roster for each room.`,
    );
  }
  const long = rows.find(({ cells }) => cells.slice(headings.length).some(Boolean));
  if (long && headings.length > 1) {
    throw new RetreatError(
      `${sheet.name}, row ${long.number}: it has more cells than the header. Put quotes around a value that holds a comma.`,
    );
  }
}

/** A row that is left out stops nobody, so what only such rows answer raises no question. */
function readingOf(
  column: ReadColumn,
  rows: readonly Row[],
  guests: readonly Row[],
): ColumnReading {
  const { heading, gives, isChosen, answerOf } = column;
  const understood = gives === 'status' ? rows.map(answerOf).filter((each) => each?.means) : [];
  const answers = [...new Set([...guests.map(answerOf), ...understood])]
    .filter((answer) => answer !== undefined)
    .sort((a, b) => a.text.localeCompare(b.text, 'en', { numeric: true }));
  return { heading, gives, isChosen, answers };
}

const uncomment = ({ number, cells }: Row): Row => ({
  number,
  cells: cells.with(0, cells[0]?.slice(2) ?? ''),
});

/** What the kit is not sure of is left unknown, and nobody counts on such a laptop. */
function readPerson(row: Row, columns: readonly ReadColumn[]): Person {
  const column = (use: Use): ReadColumn | undefined => columns.find(({ gives }) => gives === use);
  const [years, laptop, language] = (['experience', 'laptop', 'language'] as const).map(
    (use) => column(use)?.answerOf(row)?.means ?? 'unknown',
  );
  return {
    name: nameIn(row, columns).slice(0, maxNameLength),
    ...(language !== 'unknown' && { language }),
    ...(years !== 'unknown' && { years: Number(years) }),
    ...(column('laptop') && { laptop: laptop === 'laptop' }),
  };
}
