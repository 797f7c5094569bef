import type { RoundSettings } from '@kata/toolchain';
import type { Piece } from './table.ts';

/** A file, as a rule sees it. */
export interface Code {
  readonly text: string;
  readonly pieces: readonly Piece[];
}

interface Finding {
  readonly start: number;
  readonly message: string;
}

type Rule = (code: Code, round: RoundSettings) => Finding[];

const isSame = (one: Piece, other: Piece): boolean =>
  one.start === other.start && one.end === other.end;

const holds = (outer: Piece, inner: Piece): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

/** The pieces with a role, but for those that also have one of the others. */
const all = ({ pieces }: Code, role: string, ...unless: string[]): Piece[] =>
  pieces.filter(
    (piece) =>
      piece.role === role &&
      !pieces.some((other) => unless.includes(other.role) && isSame(piece, other)),
  );

const saying = (message: string, pieces: readonly Piece[]): Finding[] =>
  pieces.map(({ start }) => ({ start, message }));

const oneIndent: Rule = (code) => {
  const levels = all(code, 'level', 'not-a-level');
  return saying(
    'This is a second level of indentation. What would you call the inner part?',
    levels.filter((inner) => levels.some((outer) => !isSame(outer, inner) && holds(outer, inner))),
  );
};

const shortFunctions: Rule = (code, { rules: { thresholds } }) => {
  const functions = all(code, 'function');
  const statements = all(code, 'statement', 'comment', 'not-a-statement');
  const bare = all(code, 'comment').reduce(blankOut, code.text);
  const ownerOf = (statement: Piece): Piece | undefined =>
    functions.findLast((each) => !isSame(each, statement) && holds(each, statement));

  return functions.flatMap((each) => {
    const lines = bare.slice(each.start, each.end).match(/^.*\S/gm)?.length ?? 0;
    const count = statements.filter((statement) => ownerOf(statement) === each).length;
    const tooLong = `This function has ${lines} lines, and the limit is ${thresholds.lines}. Which part of it could you name?`;
    const tooMany = `This function has ${count} statements, and the limit is ${thresholds.statements}. Which of them belong together?`;
    if (lines > thresholds.lines) return saying(tooLong, [each]);
    return count > thresholds.statements ? saying(tooMany, [each]) : [];
  });
};

const blankOut = (text: string, { start, end }: Piece): string =>
  text.slice(0, start) + text.slice(start, end).replace(/./g, ' ') + text.slice(end);

/** The starter's own comments are not the pair's talk. */
const noComments: Rule = (code, { starter }) => {
  const linesOf = (text: string): string[] => text.split('\n').map((line) => line.trim());
  const allowed = new Set(['', ...Object.values(starter).flatMap(linesOf)]);
  const isAllowed = ({ start, end }: Piece): boolean =>
    (start === 0 && code.text.startsWith('#!')) ||
    linesOf(code.text.slice(start, end)).every((line) => allowed.has(line));
  return saying(
    'A comment is talking. Could a name or a test say it?',
    all(code, 'comment', 'not-a-comment').filter((comment) => !isAllowed(comment)),
  );
};

const forbid =
  (role: string, message: string): Rule =>
  (code) =>
    saying(message, all(code, role, `not-a-${role}`));

/** The constraints that a table is enough for. */
export const rules: ReadonlyMap<string, { check: Rule; coversTests?: boolean }> = new Map(
  Object.entries({
    'no-loops': {
      check: forbid(
        'loop',
        'This is a loop. What value is it working toward? Try to say that in one expression.',
      ),
    },
    'no-conditionals': {
      check: forbid(
        'branch',
        'This is a branch. What are its cases called? Could data or a type choose?',
      ),
    },
    'one-indent': { check: oneIndent },
    'short-functions': { check: shortFunctions },
    'no-comments': { check: noComments, coversTests: true },
  }),
);
