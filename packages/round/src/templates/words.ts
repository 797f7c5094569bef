import type { MarkedToken, Token } from 'marked';

/** What there is to read in inline Markdown, on one line: no marks, pictures, tags or addresses. */
export const wordsOf = (tokens: readonly Token[]): string =>
  joined(tokens).replace(/\s+/g, ' ').trim();

const joined = (tokens: readonly Token[]): string =>
  tokens.map((token) => wordsIn(token as MarkedToken)).join('');

function wordsIn(token: MarkedToken): string {
  if (token.type === 'image' || token.type === 'html') return '';
  if ('tokens' in token && token.tokens) return joined(token.tokens);
  if (token.type === 'text')
    return token.text.replace(/&(\w+);/g, (all, name: string) => entities.get(name) ?? all);
  return 'text' in token ? token.text : ' ';
}

/** The lexer leaves these for a browser to read. */
const entities = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ', ndash: '–', mdash: '—' }),
);
