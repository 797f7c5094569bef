/** The sections of a card that the kit gives a place of their own. */
export const usualHeadings = {
  rule: 'The rule',
  teaches: 'What it teaches',
  example: 'Before and after',
  stuck: 'When you are stuck',
  unchecked: 'What the machine cannot check',
  /** For the facilitator alone. */
  notes: 'Watch for',
  retrospective: 'Retrospective',
  credit: 'Credit',
};

export type Headings = typeof usualHeadings;

/** The usual headings, but for those that a template's front matter names. */
export const headingsOf = ({ headings }: { headings?: Partial<Headings> }): Headings => ({
  ...usualHeadings,
  ...headings,
});
