import type { KataFolder } from '@kata/catalog';
import type { Locale } from '@kata/locale';
import type { Day, TemplateTraits } from '@kata/retreat';
import type { Template } from '@kata/round';
import type { Page } from '../pages/read-page.ts';

/** A template's card. Each section is Markdown, and empty when the card lacks it. */
export interface TemplateCard extends TemplateTraits {
  readonly title: string;
  readonly summary: string;
  /** As the card has them. Its rule may have none. */
  readonly headings: { readonly rule?: string; readonly teaches: string };
  readonly rule: string;
  readonly teaches: string;
  readonly example: string;
  readonly whenStuck: string;
  readonly unchecked: string;
  readonly watchFor: string;
  readonly questions: readonly string[];
  readonly credit: string;
  /** Every other section. Text above the first has no heading. */
  readonly others: readonly { readonly heading: string; readonly text: string }[];
  /** What the card was made from. */
  readonly template: Template;
}

export type KataCard = Omit<KataFolder, 'folder'>;

/** The plan, with the card of every template and kata. */
export interface Materials extends Day {
  readonly templates: readonly TemplateCard[];
  readonly katas: readonly KataCard[];
  /** The language of the cards, and the tags of all that there are. */
  readonly locale: Locale;
  readonly locales: readonly string[];
  /** The programming languages. */
  readonly languages: readonly string[];
  readonly pageContents: readonly Page[];
  /** What the facilitator should know about the plan, though the day can go on. */
  readonly warnings: readonly string[];
}
