import { IntlMessageFormat } from 'intl-messageformat';
import { english, type Locale } from './locale.ts';

/** The translated messages that can be said, and why each of the others cannot. */
export function checkMessages(
  tag: string,
  translated: object,
): { locale: Locale; faults: string[] } {
  const checked = Object.entries(translated).map(
    ([key, message]) => [key, message as string, faultIn(key, message, tag)] as const,
  );
  return {
    locale: {
      tag,
      messages: Object.fromEntries(
        checked.flatMap(([key, message, fault]) => (fault ? [] : [[key, message]])),
      ),
    },
    faults: checked.flatMap(([key, , fault]) => (fault ? `"${key}" ${fault}.` : [])),
  };
}

function faultIn(key: string, message: unknown, tag: string): string | undefined {
  const original = (english as Locale).messages[key];
  if (original === undefined) return 'is no message of the kit. Check its spelling against en.json';
  if (typeof message !== 'string') return 'must be text in quotes';
  try {
    const [own, wanted] = [valuesIn(message, tag), valuesIn(original, tag)];
    const quoted = wanted.find((name) => message.includes(`{${name}`) && !own.includes(name));
    if (quoted) return `has a ' that turns {${quoted}} into plain text. Type ’ in its place`;
    const unknown = own.find((name) => !wanted.includes(name));
    return (
      unknown &&
      `has {${unknown}}, which the English has not. Leave the names in braces as they are`
    );
  } catch {
    return 'is not in the message format. Check its braces, and that a plural has "other"';
  }
}

type Part = ReturnType<IntlMessageFormat['getAst']>[number];

/** The names in a message's braces. */
export function valuesIn(message: string, tag: string): string[] {
  const namesIn = (part: Part): string[] => [
    // The parts of type 0 are plain text.
    ...('value' in part && (part.type as number) !== 0 ? [part.value] : []),
    ...('options' in part
      ? Object.values(part.options).flatMap(({ value }) => value.flatMap(namesIn))
      : []),
  ];
  const parts = new IntlMessageFormat(message, tag, undefined, { ignoreTag: true }).getAst();
  return [...new Set(parts.flatMap(namesIn))].sort();
}
