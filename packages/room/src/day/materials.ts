import type { Day, TemplateTraits } from '@kata/retreat';
import type { Template } from '@kata/round';

/** A template's card. Each section is Markdown, and empty when the card lacks it. */
export interface TemplateCard extends TemplateTraits {
  readonly title: string;
  readonly summary: string;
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

export interface KataCard {
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  /** The Markdown that states the rules. */
  readonly rules: string;
  readonly readme: string;
}

/** The plan, with the card of every template and kata. */
export interface Materials extends Day {
  readonly templates: readonly TemplateCard[];
  readonly katas: readonly KataCard[];
  /** What the facilitator should know about the plan, though the day can go on. */
  readonly warnings: readonly string[];
}
