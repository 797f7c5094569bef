import { english, type Locale, type MessageKey } from './locale.ts';
import { formatOf } from './message-format.ts';

/** A list becomes "Ada, Alan and Grace", as the language joins it. */
type Values = Readonly<Record<string, string | number | Date | readonly string[]>>;

/** A message with its values filled in, as plain text. */
export type Say = (key: MessageKey, values?: Values) => string;

export const sayIn =
  ({ tag, messages }: Locale): Say =>
  (key, values = {}) => {
    const own = messages[key];
    const [message, language] = own ? [own, tag] : [english.messages[key], english.tag];
    const joined = Object.entries(values).map(([name, value]) => [
      name,
      Array.isArray(value) ? new Intl.ListFormat(language).format(value) : value,
    ]);
    const format = formatOf(message, language);
    return String(format.format(Object.fromEntries(joined) as Record<string, string>));
  };
