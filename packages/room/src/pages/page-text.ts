import { BadInput } from '@kata/store';
import { Lexer, walkTokens, type Token, type Tokens } from 'marked';

/** More than this would be too small to read from the back of a room. */
const limits = { lines: 20, lettersInLine: 60, linesInPicture: 5, codes: 3, linkLength: 200 };

/** A page's pictures, and the links that have a line to themselves. */
export function partsOf(text: string): { links: string[]; images: Tokens.Image[] } {
  const tokens: Token[] = [];
  void walkTokens(Lexer.lex(text), (token) => void tokens.push(token));
  const lines = text
    .split('\n')
    .map((line) => line.replace(/^\s*([-*+>]\s+|\d+\.\s+)?/, '').trim());
  const links = tokens
    .filter((token): token is Tokens.Link => token.type === 'link' && lines.includes(token.raw))
    .map(({ href }) => href);
  const images = tokens.filter((token): token is Tokens.Image => token.type === 'image');
  return { links: [...new Set(links)], images };
}

export function requireShort(
  text: string,
  links: readonly string[],
  images: readonly Tokens.Image[],
): void {
  const words = [...links, ...images.map(({ raw }) => raw)].reduce(
    (rest, part) => rest.replace(part, ''),
    text,
  );
  const lines = words
    .split('\n')
    .map((line) => Math.ceil(line.trim().length / limits.lettersInLine) * (/^#/.test(line) ? 2 : 1))
    .reduce((sum, count) => sum + count, Math.ceil(images.length / 2) * limits.linesInPicture);
  if (lines > limits.lines)
    throw new BadInput(
      `It takes about ${lines} lines, and the wall has room for ${limits.lines}. Shorten it, or split it in two.`,
    );
  if (links.length > limits.codes || links.some(({ length }) => length > limits.linkLength))
    throw new BadInput(
      `The wall has room for ${limits.codes} QR codes, each of a link of up to ${limits.linkLength} letters. Use fewer, or shorter ones.`,
    );
}
