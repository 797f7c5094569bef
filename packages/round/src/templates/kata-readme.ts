import type { Token } from 'marked';
import { isHeading, textOf } from './card.ts';
import { splitFrontMatter, textIn } from './front-matter.ts';
import { lexer } from './lexer.ts';
import { wordsOf } from './words.ts';

export interface KataReadme {
  readonly title: string;
  /** The first paragraph that has words. */
  readonly summary: string;
  /** Markdown that starts with the title, without the front matter, pictures and tags at the top. */
  readonly readme: string;
}

/** Reads a kata's README as it was published, perhaps for another site. `name` stands in for a title. */
export function parseKataReadme(name: string, text: string): KataReadme {
  const { head, body } = splitFrontMatter(text);
  const blocks = lexer().lex(body);
  const start = blocks.findIndex(
    (block) => !isHeading(1)(block) && block.type !== 'html' && !isDecoration(block),
  );
  const top = start < 0 ? blocks : blocks.slice(0, start);
  const heading = top.find(isTitle);
  const title = (head && textIn(head, 'title')) || (heading && wordsIn(heading)) || name;
  // Words in HTML are kept, since the kit shows no HTML.
  const lead = top
    .filter((block) => block !== heading || wordsIn(block) !== title)
    .map((block) => (block.type === 'heading' ? block.raw.trim() : wordsIn(block)));
  const summary = blocks.find((block) => block.type === 'paragraph' && !isDecoration(block));
  return {
    title,
    summary: summary ? wordsIn(summary) : '',
    readme: [`# ${title}`, ...lead, textOf(blocks.slice(top.length)).trimEnd()]
      .filter(Boolean)
      .join('\n\n'),
  };
}

function wordsIn(block: Token): string {
  if (block.type === 'html') return wordsOf(lexer().lexInline(block.raw));
  return block.type === 'paragraph' || block.type === 'heading' ? wordsOf(block.tokens ?? []) : '';
}

const isDecoration = (block: Token): boolean =>
  ['space', 'hr'].includes(block.type) || (block.type === 'paragraph' && wordsIn(block) === '');

const isTitle = (block: Token): boolean =>
  isHeading(1)(block) || (block.type === 'html' && block.raw.toLowerCase().includes('<h1'));
