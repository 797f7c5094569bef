import {
  bullets,
  combine,
  describeThresholds,
  headingsOf,
  partsOf,
  RoundError,
  section,
  sectionsOf,
  traitsOf,
  type Rules,
  type Template,
} from '@kata/round';
import type { TemplateCard } from './materials.ts';

export const templateCard = (template: Template): TemplateCard => {
  const { name, title, summary, card } = template;
  const { keepsCode = false, hasTwist = false, isMob = false } = traitsOf(partsOf([template]));
  const headings = headingsOf(template);
  const { lead, sections } = sectionsOf(card);
  const special = Object.values(headings).map((heading) => heading.toLowerCase());
  const asWritten = (wanted: string): string =>
    sections.find(({ heading }) => heading.toLowerCase() === wanted.toLowerCase())?.heading ??
    wanted;
  const rule = section(card, headings.rule);
  return {
    name,
    title,
    summary,
    template,
    keepsCode,
    hasTwist,
    isMob,
    takes: (threshold, value) => rulesOf([template], { [threshold]: value }) !== undefined,
    // A facilitator's own card may be a few lines under its title, with no sections.
    rule: rule || lead,
    headings: {
      rule: rule ? asWritten(headings.rule) : undefined,
      teaches: asWritten(headings.teaches),
    },
    teaches: section(card, headings.teaches),
    example: section(card, headings.example),
    whenStuck: section(card, headings.stuck),
    unchecked: section(card, headings.unchecked),
    watchFor: section(card, headings.notes),
    questions: bullets(section(card, headings.retrospective)),
    credit: section(card, headings.credit),
    others: [
      { heading: '', text: rule ? lead : '' },
      ...sections.filter(({ heading }) => !special.includes(heading.toLowerCase())),
    ],
  };
};

/** The thresholds that these cards have once `set` is applied, as `step=90s, lines=6`. */
export function limitsOf(cards: readonly TemplateCard[], set: Record<string, string>): string {
  const rules = rulesOf(
    cards.map(({ template }) => template),
    set,
  );
  const typed = Object.entries(set).map(([name, value]) => `${name}=${value}`);
  return rules ? describeThresholds(rules) : typed.join(', ');
}

function rulesOf(templates: readonly Template[], set: Record<string, string>): Rules | undefined {
  try {
    return combine(templates, set);
  } catch (error) {
    if (error instanceof RoundError) return undefined;
    throw error;
  }
}
