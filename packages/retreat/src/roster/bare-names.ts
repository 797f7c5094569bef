import { splitNames, tidyName } from './person.ts';
import { filled, filledRows, quote, type Sheet, type Table } from './table.ts';
import { isTotal } from './totals.ts';
import { readYears } from './years.ts';

const title = /code ?retreat|\b(roster|attendees|participants|sign-?ups?|exported|20\d\d)\b|^#|:$/i;
const otherHeading = /experience|^(laptop|e-?mail( address)?|company|phone|id|years)\W*$/i;

/** A sheet without a header, as one name in each row. */
export function listOfNames(sheet: Sheet): Table {
  const rows = filledRows(sheet).map(({ number, cells }) => ({
    number,
    cells: filled(cells),
  }));
  const start = Math.max(
    rows.findIndex(({ cells }) => !title.test(cells.join(''))),
    0,
  );
  return { sheet, headings: [], rows: rows.slice(start), titles: rows.slice(0, start) };
}

/** Read as a list of names, a table would put its other columns, perhaps people's levels, on the projector. */
export function whyNotBareNames({ sheet, rows }: Table): string | undefined {
  const lines = rows
    .filter((row) => !isTotal(row, filled(row.cells)[0] ?? ''))
    .map(({ number, cells }) => ({ number, text: filled(cells).join(';') }));
  const split = lines.filter(({ text }) => partsOf(text).length > 1 && !isLastNameFirst(text));
  const doubtful =
    split.length > lines.length / 2 ? split : lines.filter(({ text }) => isNoName(text));
  if (doubtful.length === 0) return undefined;
  return [
    `${sheet.name} has no name column, and these rows are not just a name:`,
    ...doubtful.slice(0, 3).map(({ number, text }) => `  row ${number}: ${quote(text)}`),
    'Put a heading such as "Name" above each column, or write one name on each line.',
  ].join('\n');
}

/** A roster that is one line of three or more names becomes a row for each. */
export function spreadOneLine(table: Table): Table {
  const [only, ...others] = table.rows;
  if (!only || others.length > 0) return table;
  const line = filled(only.cells).join(';');
  const names = splitNames(line);
  if (names.length < 3 || isNoName(line) || names.some((name) => otherHeading.test(name)))
    return table;
  const rows = names.map((name) => ({ number: only.number, cells: [name] }));
  return { ...table, headings: [], rows };
}

const partsOf = (text: string): string[] => tidyName(text).split(/ ?[,;|] ?/);

const isLastNameFirst = (text: string): boolean =>
  /^[^,;|]+, [^\p{Ll},;|][^,;|]*$/u.test(tidyName(text));

/** Such as "Ada, 3", "Ada, Yes", a heading or a lone e-mail address. */
function isNoName(text: string): boolean {
  const [first = '', ...rest] = partsOf(text);
  const isAnswer = (part: string): boolean =>
    readYears(part) !== undefined || /^(yes|no|true|false)$/i.test(part);
  return first === '' || otherHeading.test(first) || rest.some(isAnswer);
}
