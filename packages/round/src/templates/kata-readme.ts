import type { Token } from 'marked';
import { isHeading, textOf } from './card.ts';
import { splitFrontMatter, textIn } from './front-matter.ts';
import { lexer } from './lexer.ts';
import { wordsOf } from './words.ts';

export interface KataReadme {
  readonly title: string;
  /** The first paragraph under the title that has words. */
  readonly summary: string;
  /** Markdown that starts with the title, without the front matter, pictures and tags at the top. */
  readonly readme: string;
}

/** Reads a kata's README as it was published, perhaps for another site. `name` stands in for a title. */
export function parseKataReadme(name: string, text: string): KataReadme {
  const { head, body } = splitFrontMatter(text);
  const blocks = lexer().lex(body);
  const stated = head && textIn(head, 'title');
  // A line for sponsors or translations may stand above the title.
  const first = blocks.find((block) => block.type === 'heading' || isTitle(block));
  const titleAt = first && isTitle(first) && !stated ? blocks.indexOf(first) : 0;
  const start = blocks.findIndex(
    (block, index) =>
      index >= titleAt && !isHeading(1)(block) && block.type !== 'html' && !isDecoration(block),
  );
  const top = start < 0 ? blocks : blocks.slice(0, start);
  const rest = withoutStrayTag(blocks.slice(top.length));
  const heading = top.find(isTitle);
  const title = stated || (heading && wordsIn(heading)) || name;
  // Words in HTML are kept, since the kit shows no HTML.
  const lead = top
    .filter((block) => block !== heading || wordsIn(block) !== title)
    .filter((block) => !isDecoration(block))
    .map((block) => (block.type === 'html' ? wordsIn(block) : block.raw.trim()));
  const addresses = top.filter(({ type }) => type === 'def').map(({ raw }) => raw.trim());
  const summary = [...rest, ...top].find(
    (block) => block.type === 'paragraph' && !isDecoration(block),
  );
  return {
    title,
    summary: summary ? wordsIn(summary) : '',
    readme: [`# ${title}`, ...lead, textOf(rest).trimEnd(), ...addresses]
      .filter(Boolean)
      .join('\n\n'),
  };
}

/** A `<div>` around the title and the summary has gone with the top, so its end goes too. */
function withoutStrayTag(blocks: readonly Token[]): Token[] {
  const html = blocks.find(({ type }) => type === 'html');
  const isStray = html?.raw.trimStart().startsWith('</') && wordsIn(html) === '';
  return blocks.filter((block) => !(isStray && block === html));
}

function wordsIn(block: Token): string {
  if (block.type === 'html') return wordsOf(lexer().lexInline(block.raw));
  return block.type === 'paragraph' || block.type === 'heading' ? wordsOf(block.tokens ?? []) : '';
}

const isDecoration = (block: Token): boolean =>
  ['space', 'hr', 'def'].includes(block.type) ||
  (block.type === 'paragraph' && wordsIn(block) === '');

const isTitle = (block: Token): boolean =>
  isHeading(1)(block) || (block.type === 'html' && block.raw.toLowerCase().includes('<h1'));
