/** A line that is a comment in one language, and hardly ever code in another. */
const commentLines = /^[ \t]*(\/\/.*|\/\*((?!\*\/).)*(\*\/)?|\*\/|[#*]( .*)?)[ \t]*$/gm;

/** Code without its white space and its lines of comment. */
export const withoutLayout = (code: string): string =>
  code.replace(commentLines, '').replace(/\s+/g, '');
