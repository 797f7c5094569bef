/** Comments as most languages write them. A `#` with no space after it may be code, as in `this.#cells`. */
const usualComments = [/\/\/.*/, /\/\*[^]*?\*\//, /(?<!\S)#(?!\S).*/];

/** What looks like a comment inside a string is none, such as a row of cells. */
const strings = [/"""[^]*?"""|'''[^]*?'''|`[^`]*`/, /"(?:\\.|[^"\\\n])*"/, /'(?:\\.|[^'\\\n])*'/];

/** Code without its white space and its comments. */
export function withoutLayout(code: string, comments: readonly RegExp[] = usualComments): string {
  const pieces = new RegExp(`(${anyOf(comments)})|${anyOf(strings)}`, 'gm');
  return code.replace(pieces, (piece, comment) => (comment ? '' : piece)).replace(/\s+/g, '');
}

const anyOf = (patterns: readonly RegExp[]): string =>
  patterns.map(({ source }) => source).join('|');
