import { RoundError } from '../round-error.ts';
import { sectionsOf, title } from './card.ts';
import { parseFrontMatter, splitFrontMatter, textIn } from './front-matter.ts';
import { headingsOf } from './headings.ts';
import type { Template } from './template.ts';

/**
 * The template with the summary and the card of a translated README. Its settings stay, and each
 * section has the role of the original's section in the same place.
 */
export function translate(template: Template, file: string, text: string): Template {
  const { head = '', body } = splitFrontMatter(text);
  // A colon in the summary would otherwise leave it in English without a word.
  if (head) parseFrontMatter(file, text);
  const headingsIn = (card: string): string[] =>
    sectionsOf(card).sections.map(({ heading }) => heading);
  const [originals, translated] = [headingsIn(template.card), headingsIn(body)];
  const placeOf = (heading: string): number =>
    originals.findIndex((each) => each.toLowerCase() === heading.toLowerCase());

  const roles = headingsOf(template);
  const hasRoles = Object.values(roles).some((heading) => placeOf(heading) >= 0);
  // A section too few would show another as the rule, or print the facilitator's notes for everyone.
  if (hasRoles && translated.length !== originals.length)
    throw new RoundError(
      `${file} has ${translated.length} "##" sections, and its original has ${originals.length}. Keep them all, in the same order.`,
    );
  return {
    ...template,
    title: title(body) ?? template.title,
    summary: textIn(head, 'summary') || template.summary,
    card: body.trim(),
    headings: Object.fromEntries(
      Object.entries(roles).map(([role, heading]) => [
        role,
        translated[placeOf(heading)] ?? heading,
      ]),
    ),
  };
}
