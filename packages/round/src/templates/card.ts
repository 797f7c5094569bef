import type { Token, Tokens } from 'marked';
import { lexer } from './lexer.ts';
import { wordsOf } from './words.ts';

interface Section {
  readonly heading: string;
  readonly text: string;
}

/** A card's `##` sections, and the text between its title and the first of them. */
export function sectionsOf(card: string): { lead: string; sections: Section[] } {
  const [top, ...parts] = split(card);
  const titleAt = top.findIndex(isHeading(1));
  return {
    lead: textOf(top.filter((_, index) => index !== titleAt)).trim(),
    sections: parts.map(([heading, ...blocks]) => ({
      heading: heading.text,
      text: textOf(blocks).trim(),
    })),
  };
}

/** The text under a card's `##` heading, each time that it appears. */
export const section = (card: string, heading: string): string =>
  sectionsOf(card)
    .sections.filter((each) => isSame(each.heading, heading))
    .map(({ text }) => text)
    .join('\n\n');

export function withoutSection(card: string, heading: string): string {
  const [top, ...parts] = split(card);
  return textOf([...top, ...parts.filter(([{ text }]) => !isSame(text, heading)).flat()]);
}

/** The items of a Markdown list, each on one line. */
export const bullets = (text: string): string[] =>
  lexer()
    .lex(text)
    .filter((block): block is Tokens.List => block.type === 'list')
    .flatMap(({ items }) => items)
    .map((item) => (item.text.split('\n\n')[0] ?? '').replace(/\s+/g, ' ').trim());

export function title(card: string): string | undefined {
  const heading = lexer().lex(card).find(isHeading(1));
  return heading && wordsOf(heading.tokens);
}

export const textOf = (blocks: readonly Token[]): string => blocks.map(({ raw }) => raw).join('');

export const isHeading =
  (depth: number) =>
  (block: Token): block is Tokens.Heading =>
    block.type === 'heading' && block.depth === depth;

/** The blocks above the first `##` heading, and then each heading with the blocks below it. */
function split(card: string): [Token[], ...[Tokens.Heading, ...Token[]][]] {
  const parts: ReturnType<typeof split> = [[]];
  for (const block of lexer().lex(card))
    if (isHeading(2)(block)) parts.push([block]);
    else parts.at(-1)?.push(block);
  return parts;
}

const isSame = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();
