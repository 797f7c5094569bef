import type * as Marked from 'marked';

/** Loading the library takes 15 ms, and most commands read no card. An `import` could not wait. */
// eslint-disable-next-line @typescript-eslint/no-require-imports
export const lexer = (): typeof Marked.Lexer => (require('marked') as typeof Marked).Lexer;
