import type { Column } from './columns.ts';
import { maxNameLength, nameKey, tidyName } from './person.ts';
import type { Row, Sheet } from './table.ts';

const bullet = /^([-*•]|\d+[.)])\s+/;

/** Empty where a row has none, as a ticket that is not yet given to anyone. */
export function nameIn({ cells }: Row, columns: readonly Column[]): string {
  const part = (use: string): string =>
    cells[columns.find(({ gives }) => gives === use)?.at ?? -1] ?? '';
  const text = columns.length > 0 ? `${part('name')} ${part('last-name')}` : (cells[0] ?? '');
  const name = tidyName(text.replace(bullet, ''));
  return /[\p{L}\p{N}\p{So}]/u.test(name) ? name : '';
}

/** Why these rows cannot be told apart on the wall, if they cannot. */
export function whyNotNames(
  sheet: Sheet,
  rows: readonly Row[],
  columns: readonly Column[],
): string | undefined {
  const long = rows.find((row) => nameIn(row, columns).length > maxNameLength);
  if (long)
    return `${sheet.name}, row ${long.number}: a name may have ${maxNameLength} letters. Shorten it.`;

  const firstRows = new Map<string, Row>();
  const clashes = rows.flatMap((row) => {
    const name = nameIn(row, columns);
    const first = firstRows.get(nameKey(name)) ?? row;
    firstRows.set(nameKey(name), first);
    return first === row
      ? []
      : `${sheet.name}, rows ${first.number} and ${row.number}: both are "${name}".`;
  });
  if (clashes.length === 0) return undefined;
  return [...clashes.slice(0, 10), 'Add an initial to tell them apart, or delete one.'].join('\n');
}
