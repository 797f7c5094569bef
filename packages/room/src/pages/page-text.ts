import { BadInput } from '@kata/store';
import { Lexer, walkTokens, type Token, type Tokens } from 'marked';

/** More than this would be too small to read from the back of a room. */
const limits = { lines: 20, lettersInLine: 60, linesInPicture: 5, codes: 3, linkLength: 200 };

/** A page's pictures, and the links that have a line to themselves. */
export function partsOf(text: string): { links: string[]; images: Tokens.Image[] } {
  const tokens: Token[] = [];
  void walkTokens(Lexer.lex(text), (token) => void tokens.push(token));
  const lines = text.split('\n').map(withoutMarks);
  const links = tokens
    .filter((token): token is Tokens.Link => token.type === 'link')
    .filter(({ raw }) => lines.includes(withoutMarks(raw)))
    .map(({ href }) => addressOf(href))
    .filter((address) => URL.canParse(address));
  const images = tokens.filter((token): token is Tokens.Image => token.type === 'image');
  return { links: [...new Set(links)], images };
}

/** A link has its line to itself in a list, a quote or a heading too, and in bold. */
const withoutMarks = (line: string): string => line.replace(/^([\s*_+>#-]|\d+[.)])+|[\s*_]+$/g, '');

const addressOf = (href: string): string => href.replace(/^(?=www\.)/i, 'https://');

/** To Markdown, `![Us](our logo.png)` is no picture, but that is how such a name gets typed. */
export const withSpacedPictures = (text: string): string =>
  text.replace(
    /(!\[[^\]\n]*\]\() *([^<>"\n]+?\.[a-z]{3,4}) *\)/gi,
    (all, start: string, name: string) => (name.includes(' ') ? `${start}<${name}>)` : all),
  );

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
