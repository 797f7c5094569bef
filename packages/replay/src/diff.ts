import type { FileChange } from '@kata/workbench';
import { formatPatch, OMIT_HEADERS, structuredPatch, type StructuredPatch } from 'diff';

/** Tests are shown apart from production code, and both from adapters, data and configs. */
export type Part = 'test' | 'production' | 'other';

/** A line that is removed has its old number, and any other its new one. */
export type Line = readonly [sign: '+' | '-' | ' ', number: number, text: string];

export interface FileDiff {
  readonly file: string;
  readonly part: Part;
  /** Runs of changed lines, with a few around them. */
  readonly hunks: readonly (readonly Line[])[];
}

export const isChanged = ([sign]: Line): boolean => sign !== ' ';

/** The usual text of a diff, as `diff -u` prints it. */
export const unifiedDiff = (changes: readonly FileChange[]): string =>
  changes
    .map(patchOf)
    .filter(({ hunks }) => hunks.length > 0)
    .map((patch) => formatPatch(patch, { ...OMIT_HEADERS, includeFileHeaders: true }))
    .join('');

/** A file that holds both code and tests has a diff for each. */
export function diffsOf(change: FileChange): FileDiff[] {
  const { file, kind, before, after } = change;
  const own = kind === 'test' || kind === 'production' ? kind : 'other';
  const partOf = ([sign, number]: Line): Part =>
    (sign === '-' ? before : after).testLines.has(number) ? 'test' : own;
  const all = patchOf(change).hunks.map(numbered);
  return [...new Set<Part>(['test', own])]
    .map((part) => ({
      file,
      part,
      hunks: all
        .map((lines) => lines.filter((line) => partOf(line) === part))
        .filter((lines) => lines.some(isChanged)),
    }))
    .filter(({ hunks }) => hunks.length > 0);
}

/** The work grows with the square of the changes, so past this many a file counts as written anew. */
const maxEditLength = 1000;

function patchOf({ file, before, after }: FileChange): StructuredPatch {
  const names = [`a/${file}`, `b/${file}`] as const;
  const options = { context: 3, maxEditLength };
  const patch = structuredPatch(...names, before.text, after.text, undefined, undefined, options);
  if (patch) return patch;
  const gone = structuredPatch(...names, before.text, '');
  const [removed] = gone.hunks;
  const [added] = structuredPatch(...names, '', after.text).hunks;
  const sizes = { oldLines: removed?.oldLines ?? 0, newLines: added?.newLines ?? 0 };
  const lines = [...(removed?.lines ?? []), ...(added?.lines ?? [])];
  return { ...gone, hunks: [{ oldStart: 1, newStart: 1, ...sizes, lines }] };
}

function numbered({ oldStart, newStart, lines }: StructuredPatch['hunks'][number]): Line[] {
  let [oldNumber, newNumber] = [oldStart, newStart];
  return lines.flatMap((line): Line[] => {
    const [sign, text] = [line[0], line.slice(1)];
    if (sign === '-') return [[sign, oldNumber++, text]];
    if (sign === ' ') oldNumber++;
    // Any other line is a remark that the file ends without a line break.
    return sign === '+' || sign === ' ' ? [[sign, newNumber++, text]] : [];
  });
}
