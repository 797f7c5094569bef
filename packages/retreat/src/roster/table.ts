/** A sheet of a workbook, or a text file split at one of the separators it may have. */
export interface Sheet {
  /** What messages call it. */
  readonly name: string;
  readonly rows: readonly (readonly string[])[];
  /** Why the rows cannot be trusted, which matters only if this sheet holds the people. */
  readonly fault?: string;
}

export interface Row {
  /** As a spreadsheet or an editor counts, from 1. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** The rows that hold people. */
export interface Table {
  readonly sheet: Sheet;
  /** No two are the same. A bare list of names has none, and each row starts with its name. */
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
  /** Rows above a bare list of names that were taken for its title. */
  readonly titles?: readonly Row[];
}

export const filled = (cells: readonly string[]): string[] => cells.filter(Boolean);

/** No value that the kit reads is longer, and a wrong file must not take long to refuse. */
export const maxCellLength = 500;

const isComment = ({ cells }: Row): boolean => cells[0]?.startsWith('# ') ?? false;

export const commentsIn = (sheet: Sheet): Row[] => rowsWithText(sheet).filter(isComment);

export const filledRows = (sheet: Sheet): Row[] =>
  rowsWithText(sheet).filter((row) => !isComment(row));

const rowsWithText = ({ rows }: Sheet): Row[] =>
  rows
    .map((cells, index) => ({
      number: index + 1,
      cells: cells.map((cell) => cell.trim().slice(0, maxCellLength)),
    }))
    .filter(({ cells }) => /[^\s,;=*_`-]/.test(cells.join('')));

/** A cell as a message shows it. */
export const quote = (text: string): string => `"${text.slice(0, 60).replace(/\s+/g, ' ')}"`;
