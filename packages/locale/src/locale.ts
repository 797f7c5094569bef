import messages from '../en.json' with { type: 'json' };

export type MessageKey = keyof typeof messages;

/** A human language. It is plain data, so that it can be sent to a page. */
export interface Locale {
  /** Such as `de`. */
  readonly tag: string;
  /** In ICU's message format. One that is missing is said in English. */
  readonly messages: Readonly<Partial<Record<string, string>>>;
}

export const english = { tag: 'en', messages } satisfies Locale;
