import { stripVTControlCharacters } from 'node:util';
import wrapAnsi from 'wrap-ansi';

/** The terminal's width, or a width that reads well in a file. */
export const terminalColumns = (): number => process.stdout.columns || 100;

/** The codes of a color may come first. */
const leadingSpaces = /^((?:\p{Cc}\[[\d;]*m)*) +/u;

/** Measuring a line takes milliseconds, and the watcher asks about the same ones on every tick. */
const wrapped = new Map<string, readonly string[]>();

/** Breaks a long line, and keeps its indent. */
export function wrap(line: string, columns: number): string[] {
  if (widthAtMost(line) <= columns) return [line.trimEnd()];
  if (wrapped.size > 500) wrapped.clear();
  const key = `${columns} ${line}`;
  const parts = wrapped.get(key) ?? breakUp(line, columns);
  wrapped.set(key, parts);
  return [...parts];
}

const widthAtMost = (line: string): number =>
  stripVTControlCharacters(line).replace(/[^ -\u00a0]/g, '__').length;

function breakUp(line: string, columns: number): string[] {
  const indent = (/^ */.exec(line)?.[0] ?? '').slice(0, columns / 2);
  const width = Math.max(1, columns - indent.length);
  const [first = '', ...rest] = wrapAnsi(line.slice(indent.length), width, {
    hard: true,
    trim: false,
  }).split('\n');
  return [indent + first, ...rest.map((part) => indent + part.replace(leadingSpaces, '$1'))].map(
    (part) => part.trimEnd(),
  );
}
