import { RetreatError } from '../retreat-error.ts';
import { meanings, readMeaning } from './answers.ts';
import {
  choicesFor,
  isAbout,
  keyOf,
  uses,
  withChoices,
  type Choice,
  type Correction,
  type RosterChoices,
} from './choices.ts';
import { readColumns, type Column } from './columns.ts';
import { findTable } from './find-table.ts';
import { quote, type Sheet } from './table.ts';

/** The choices after a correction. Throws a `RetreatError` unless it fits this roster. */
export function correct(
  sheets: readonly Sheet[],
  forms: RosterChoices,
  correction: Correction,
): RosterChoices {
  const columns = columnsOf(sheets, forms);
  const headings = columns.map(({ heading }) => heading);
  const column = columns.find(({ heading }) => keyOf(heading) === keyOf(correction.heading));
  if (!column) {
    throw new RetreatError(
      `The roster has no column ${quote(correction.heading)}. It has ${headings.map(quote).join(', ')}.`,
    );
  }
  const { heading } = column;
  const { answer, means: typed } = correction;
  const before = choicesFor(forms, headings);
  const means = typed === undefined ? undefined : requireMeaning(typed, column, answer);

  const isReplaced = (choice: Choice): boolean => {
    if (isAbout(choice, heading, answer)) return true;
    if (answer !== undefined) return false;
    // A column's answers go with what it gave, and only a status can come from several columns.
    if (keyOf(choice.heading) === keyOf(heading)) return means !== column.gives;
    const isSingle = means !== 'status' && means !== 'nothing';
    return isSingle && choice.answer === undefined && choice.means === means;
  };
  const added = means ? [{ heading, ...(answer !== undefined && { answer }), means }] : [];
  return withChoices(forms, headings, [...before.filter((each) => !isReplaced(each)), ...added]);
}

/** The first line of a bare list can be called its heading. */
export function columnsOf(sheets: readonly Sheet[], forms: RosterChoices): Column[] {
  const table = findTable(sheets, forms);
  const headings = table.headings.length > 0 ? table.headings : (table.rows[0]?.cells ?? []);
  return readColumns({ ...table, headings }, choicesFor(forms, headings));
}

function requireMeaning(typed: string, column: Column, answer?: string): string {
  const { heading, gives, answers } = column;
  function refuse(cause: string): never {
    throw new RetreatError(`The column ${quote(heading)} ${cause}`);
  }
  if (answer === undefined) {
    const use = uses.find((each) => each === keyOf(typed));
    return use ?? refuse(`cannot give ${quote(typed)}. Choose one of ${uses.join(', ')}.`);
  }
  if (!answers.some((each) => keyOf(each) === keyOf(answer)))
    refuse(`has no answer ${quote(answer)}. Check its spelling.`);
  const options =
    gives === 'experience' ? ['a number of years', 'unknown'] : gives && meanings[gives];
  return (
    readMeaning(typed, gives) ??
    refuse(
      options
        ? `has no answer that means ${quote(typed)}. Write ${options.join(' or ')}.`
        : 'is not read for its answers. First say what it gives, such as status.',
    )
  );
}
