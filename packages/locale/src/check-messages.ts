import { english, type Locale } from './locale.ts';
import { formatOf, valuesIn, type Value } from './message-format.ts';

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
        checked.flatMap(([key, message, fault]) => (fault || !message ? [] : [[key, message]])),
      ),
    },
    faults: checked.flatMap(([key, , fault]) => (fault ? `"${key}" ${fault}.` : [])),
  };
}

function faultIn(key: string, message: unknown, tag: string): string | undefined {
  const original = (english as Locale).messages[key];
  if (original === undefined) return 'is no message of the kit. Check its spelling against en.json';
  if (typeof message !== 'string') return 'must be text in quotes';
  if (message === '') return undefined;
  try {
    const [own, wanted] = [valuesIn(message, tag), valuesIn(original, tag)];
    // A unit that does not exist is noticed only when it is said.
    formatOf(message, tag).format(Object.fromEntries(own.map(({ name }) => [name, 2])));
    return faultInNames(message, own, wanted) ?? faultInFormats(own, wanted);
  } catch {
    return 'is not in the message format. Check that its braces match, that a plural has "other", and that the format’s own words are still English';
  }
}

function faultInNames(message: string, own: Value[], wanted: Value[]): string | undefined {
  const onlyIn = (some: Value[], others: Value[]): string | undefined =>
    some.find(({ name }) => !others.some((other) => other.name === name))?.name;
  const [unknown, missing] = [onlyIn(own, wanted), onlyIn(wanted, own)];
  if (unknown)
    return `has {${unknown}}, which the English has not. Leave the names in braces as they are`;
  if (missing && message.includes(`{${missing}`))
    return `has a ' that turns {${missing}} into plain text. Type ’ in its place`;
  return missing && `lacks {${missing}}. Keep every name in braces`;
}

function faultInFormats(own: Value[], wanted: Value[]): string | undefined {
  const form = own
    .flatMap(({ forms }) => forms)
    .find((each) => !/^(=\d+|zero|one|two|few|many|other)$/.test(each));
  if (form) return `has the plural form "${form}". Use zero, one, two, few, many and other`;
  const changed = own.find(({ name, kind }) =>
    wanted.every((other) => other.name !== name || other.kind !== kind),
  );
  return (
    changed &&
    `writes {${changed.name}} in a way that does not fit it. Copy those braces from en.json`
  );
}
