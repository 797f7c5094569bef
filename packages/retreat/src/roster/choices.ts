import * as z from 'zod';

/** What a column can give. Beside a `last-name`, the `name` is the first name. */
export const uses = [
  'name',
  'last-name',
  'status',
  'laptop',
  'experience',
  'language',
  'nothing',
] as const;
export type Use = (typeof uses)[number];

export const isName = (use?: Use): boolean => use === 'name' || use === 'last-name';

/** What the facilitator says that a column means or, with an `answer`, one answer in it. */
const choiceSchema = z.object({
  heading: z.string(),
  answer: z.string().optional(),
  means: z.string(),
});
export type Choice = z.infer<typeof choiceSchema>;

/** One that `means` nothing yet takes a choice back. */
export const correctionSchema = choiceSchema.partial({ means: true });
export type Correction = z.infer<typeof correctionSchema>;

/** The choices for each sign-up form, the latest first. A form is known by its headings. */
export const rosterChoicesSchema = z.array(
  z.object({ headings: z.array(z.string()), choices: z.array(choiceSchema) }),
);
export type RosterChoices = z.infer<typeof rosterChoicesSchema>;

/** Two spellings with one key are one heading, or one answer. */
export const keyOf = (text: string): string =>
  text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();

/** The next export of a form may have gained or lost a few columns, but not both. */
function formOf(forms: RosterChoices, headings: readonly string[]): RosterChoices[0] | undefined {
  const keys = new Set(headings.map(keyOf));
  return forms.find((form) => {
    const shared = form.headings.filter((heading) => keys.has(keyOf(heading))).length;
    const sizes = [keys.size, form.headings.length];
    return shared === Math.min(...sizes) && shared > Math.max(...sizes) / 2;
  });
}

export const choicesFor = (forms: RosterChoices, headings: readonly string[]): Choice[] =>
  formOf(forms, headings)?.choices ?? [];

export function withChoices(
  forms: RosterChoices,
  headings: readonly string[],
  choices: Choice[],
): RosterChoices {
  const before = formOf(forms, headings);
  const others = forms.filter((form) => form !== before);
  return choices.length > 0 ? [{ headings: [...headings], choices }, ...others] : others;
}

export const isAbout = (choice: Choice, heading: string, answer?: string): boolean =>
  keyOf(choice.heading) === keyOf(heading) &&
  (choice.answer && keyOf(choice.answer)) === (answer && keyOf(answer));
