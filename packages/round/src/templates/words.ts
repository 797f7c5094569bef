import { decodeHTMLStrict } from 'entities/decode';
import type { MarkedToken, Token } from 'marked';

/** What there is to read in inline Markdown, on one line: no marks, pictures, tags or addresses. */
export const wordsOf = (tokens: readonly Token[]): string =>
  joined(tokens).replace(/\s+/g, ' ').trim();

const joined = (tokens: readonly Token[]): string =>
  tokens.map((token) => wordsIn(token as MarkedToken)).join('');

function wordsIn(token: MarkedToken): string {
  if (token.type === 'image' || token.type === 'html') return '';
  if ('tokens' in token && token.tokens) return joined(token.tokens);
  // The lexer leaves `&amp;` and the like for a browser to read.
  if (token.type === 'text') return decodeHTMLStrict(token.text);
  return 'text' in token ? token.text : ' ';
}
