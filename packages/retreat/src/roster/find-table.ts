import { RetreatError } from '../retreat-error.ts';
import { listOfNames, spreadOneLine, whyNotBareNames } from './bare-names.ts';
import { choicesFor, keyOf, type RosterChoices } from './choices.ts';
import { countKnown } from './headings.ts';
import { filled, filledRows, type Row, type Sheet, type Table } from './table.ts';

/** A header is among the first rows, and no form has more questions. */
const [maxHeaderRow, maxColumns] = [30, 300];

/**
 * The table whose header says the most. Failing that, the first sheet as a list of names, and
 * failing that, a table whose headings the facilitator must explain.
 */
export function findTable(sheets: readonly Sheet[], forms: RosterChoices): Table {
  const first = sheets.find((each) => filledRows(each).length > 0);
  if (!first) throw new RetreatError('The roster is empty. Write one name on each line.');
  const [best] = sheets
    .flatMap((sheet) => knownTables(sheet, forms))
    .sort((a, b) => b.score - a.score);
  const likely = best?.isWide ? best.table() : spreadOneLine(best?.table() ?? listOfNames(first));
  const doubt = best?.isWide ? undefined : whyNotBareNames(likely);
  const [unknown] = (doubt ? sheets : [])
    .flatMap(unknownTable)
    .sort((a, b) => b.headings.length - a.headings.length);
  const table = unknown ?? likely;
  if (table.sheet.fault) throw new RetreatError(`${table.sheet.name}, ${table.sheet.fault}`);
  if (doubt && !unknown) throw new RetreatError(doubt);
  return table;
}

interface Candidate {
  readonly score: number;
  readonly isWide: boolean;
  readonly table: () => Table;
}

/** A title such as "Participants" looks like a header too, so every candidate is weighed. */
function knownTables(sheet: Sheet, forms: RosterChoices): Candidate[] {
  const rows = filledRows(sheet);
  const knownIn = ({ cells }: Row): number =>
    cells.some(isAddress)
      ? 0
      : countKnown(cells.slice(0, maxColumns)) ||
        Number(choicesFor(forms, headingsOf(cells)).length > 0);
  const counts = rows.slice(0, maxHeaderRow).map(knownIn);
  return counts.flatMap((count, index) => {
    if (count === 0) return [];
    const isWide = filled(rows[index]?.cells ?? []).length > 1;
    const isTitle = Boolean(counts[index + 1]) || sheet.fault !== undefined;
    const score = isWide ? 2 + count : Number(!isTitle);
    return { score, isWide, table: () => tableUnder(sheet, rows, index) };
  });
}

/** Its header is the first of the widest rows that hold no address, number or date. */
function unknownTable(sheet: Sheet): Table[] {
  const rows = filledRows(sheet);
  const top = rows.slice(0, maxHeaderRow).map(({ cells }) => filled(cells));
  const widest = Math.max(2, ...top.map((cells) => (cells.some(isValue) ? 0 : cells.length)));
  const index = top.findIndex((cells) => cells.length >= widest);
  if (top[index]?.some(isValue) ?? true) return [];
  const table = tableUnder(sheet, rows, index);
  const fitting = table.rows.filter(({ cells }) => filled(cells).length > 1);
  return widest <= maxColumns && fitting.length > table.rows.length / 2 ? [table] : [];
}

const isAddress = (cell: string): boolean => /^[^\s@]+@[^\s@]+$/.test(cell);

const isValue = (cell: string): boolean =>
  isAddress(cell) || /^(\P{L}*\d\P{L}*|yes|true|false)$/iu.test(cell);

function tableUnder(sheet: Sheet, rows: readonly Row[], index: number): Table {
  const header = rows[index]?.cells ?? [];
  const line = header.join();
  const below = rows.slice(index + 1).filter(({ cells }) => cells.join() !== line);
  return { sheet, headings: headingsOf(header), rows: below };
}

/** Choices name a column by its heading, so each gets one of its own. */
function headingsOf(cells: readonly string[]): string[] {
  const headings = cells.slice(0, maxColumns).map((cell) => cell.replace(/\s+/g, ' '));
  const keys = headings.map(keyOf);
  return headings.map((heading, at) => {
    const count = keys.slice(0, at + 1).filter((key) => key === keys[at]).length;
    return `${heading || '(no heading)'}${count > 1 ? ` (${count})` : ''}`;
  });
}
