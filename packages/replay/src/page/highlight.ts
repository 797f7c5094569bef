import Prism from 'prismjs';
import 'prismjs/components/prism-c.js';
import 'prismjs/components/prism-cpp.js';
import 'prismjs/components/prism-csharp.js';
import 'prismjs/components/prism-go.js';
import 'prismjs/components/prism-java.js';
import 'prismjs/components/prism-json.js';
import 'prismjs/components/prism-kotlin.js';
import 'prismjs/components/prism-markup-templating.js';
import 'prismjs/components/prism-php.js';
import 'prismjs/components/prism-python.js';
import 'prismjs/components/prism-ruby.js';
import 'prismjs/components/prism-rust.js';
import 'prismjs/components/prism-typescript.js';

/** Some of a line's text, and what Prism takes it for, such as a `keyword`. */
interface Piece {
  readonly type?: string;
  readonly text: string;
}

/** Prism knows other grammars by their files' extensions. */
const extensions = {
  rust: ['rs'],
  cpp: ['cc', 'cxx', 'h', 'hh', 'hpp'],
  js: ['cjs', 'mjs', 'jsx'],
  ts: ['cts', 'mts', 'tsx'],
};

/** The pieces of each line. Code in another language stays plain. */
export function highlight(file: string, code: string): Piece[][] {
  const extension = file.slice(file.lastIndexOf('.') + 1).toLowerCase();
  const [name = extension] =
    Object.entries(extensions).find(([, all]) => all.includes(extension)) ?? [];
  const grammar = Prism.languages[name];
  const lines: Piece[][] = [[]];
  for (const { type, text } of piecesOf(grammar ? Prism.tokenize(code, grammar) : code))
    for (const [index, part] of text.split('\n').entries()) {
      if (index > 0) lines.push([]);
      lines.at(-1)?.push({ type, text: part });
    }
  return lines;
}

function piecesOf(tokens: Prism.TokenStream, type?: string): Piece[] {
  if (typeof tokens === 'string') return [{ type, text: tokens }];
  return Array.isArray(tokens)
    ? tokens.flatMap((token) => piecesOf(token, type))
    : piecesOf(tokens.content, tokens.type);
}
