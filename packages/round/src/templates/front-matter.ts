import { isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
import { RoundError } from '../round-error.ts';

/** The YAML between two `---` lines at the top of a README, which knows where each value stands. */
export interface FrontMatter {
  readonly values: unknown;
  readonly body: string;
  readonly errorAt: (path: readonly PropertyKey[], message: string) => RoundError;
}

/** Front matter is no part of Markdown, whose lexer would take it for a line and a heading. */
export function splitFrontMatter(text: string): { head?: string; body: string } {
  const whole = text.replace(/\r\n?/g, '\n');
  const [, head, body = whole] = /^(\s*---[ \t]*\n[^]*?)^---[ \t]*$([^]*)/my.exec(whole) ?? [];
  return { head, body };
}

/** Front matter that was written for another site may hold anything else, mistakes too. */
export function textIn(head: string, key: string): string | undefined {
  const text = parseDocument(head, { schema: 'failsafe' }).get(key);
  return typeof text === 'string' ? text.trim() : undefined;
}

export function parseFrontMatter(file: string, text: string): FrontMatter {
  const errorOn = (line: number, message: string): RoundError =>
    new RoundError(`${file}, line ${line}: ${message}`);

  const { head, body } = splitFrontMatter(text);
  if (head === undefined) {
    throw errorOn(
      1,
      'no front matter. Start the file with a line "---", then "summary: …", then "---".',
    );
  }

  const lineCounter = new LineCounter();
  const document = parseDocument(head, { lineCounter, prettyErrors: false, schema: 'failsafe' });
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error) {
    throw errorOn(
      lineAt(error.pos[0]),
      `not YAML (${error.message}). Write "key: value", with quotes around a value that holds a colon.`,
    );
  }

  function offsetOf(path: readonly PropertyKey[]): number | undefined {
    if (path.length === 0) return undefined;
    const parent = document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && sameKey(key.value, path.at(-1)))?.key
      : document.getIn(path, true);
    return isNode(node) ? node.range?.[0] : offsetOf(path.slice(0, -1));
  }

  try {
    return {
      values: document.toJS(),
      body: body.trim(),
      errorAt: (path, message) => errorOn(lineAt(offsetOf(path)), message),
    };
  } catch {
    throw errorOn(
      1,
      'a value starts with "*", which YAML takes for a reference. Put quotes around it.',
    );
  }
}

const sameKey = (a: unknown, b: unknown): boolean =>
  String(a).toLowerCase() === String(b).toLowerCase();
