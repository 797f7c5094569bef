import { IntlMessageFormat } from 'intl-messageformat';

/** Without `ignoreTag`, a `<` would begin markup. */
export const formatOf = (message: string, tag: string): IntlMessageFormat =>
  new IntlMessageFormat(message, tag, undefined, { ignoreTag: true });

/** A pair of braces in a message. */
export interface Value {
  readonly name: string;
  readonly kind: 'time' | 'time in an unknown style' | 'text or number';
  /** A plural's, such as `one` and `other`. */
  readonly forms: readonly string[];
}

type Part = ReturnType<IntlMessageFormat['getAst']>[number];

/** The library does not export the numbers of its parts' types. */
const types = { text: 0, date: 3, time: 4 };

export const valuesIn = (message: string, tag: string): Value[] =>
  formatOf(message, tag).getAst().flatMap(valuesOf);

function valuesOf(part: Part): Value[] {
  if (!('value' in part) || (part.type as number) === types.text) return [];
  const options = 'options' in part ? part.options : {};
  return [
    {
      name: part.value,
      kind: kindOf(part),
      forms: 'pluralType' in part ? Object.keys(options) : [],
    },
    ...Object.values(options).flatMap(({ value }) => value.flatMap(valuesOf)),
  ];
}

function kindOf(part: Part): Value['kind'] {
  if (![types.date, types.time].includes(part.type)) return 'text or number';
  const style = 'style' in part && typeof part.style === 'string' ? part.style : 'medium';
  return ['short', 'medium', 'long', 'full'].includes(style) ? 'time' : 'time in an unknown style';
}
