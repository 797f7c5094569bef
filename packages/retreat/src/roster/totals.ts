import { filled, type Row } from './table.ts';

// Sum and Count are also people's names, so those need a number, or a place outside the name column.
const total = /^((grand |sub)?totals?|average)[\s,;]*$/i;
const figure = /^((grand |sub)?totals?|average|count|sum)\s*(:|[(,;\s]*\d)/i;

export function isTotal({ cells }: Row, name: string): boolean {
  const label = /\p{L}/u.test(name) ? name : `${filled(cells)[0] ?? ''}:`;
  return total.test(label) || figure.test(label);
}
