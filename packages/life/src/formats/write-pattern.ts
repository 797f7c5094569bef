import { LifeError } from '../life-error.ts';
import { limits } from '../limits.ts';
import type { Pattern } from '../pattern.ts';
import { macrocellLines } from './write-macrocell.ts';
import { plaintextLines } from './write-plaintext.ts';
import { rleLines } from './write-rle.ts';
import { svgLines } from './write-svg.ts';

const writers = {
  rle: { lines: rleLines, mostCells: limits.cellsInFile },
  plaintext: { lines: plaintextLines, mostCells: limits.cellsInFile },
  macrocell: { lines: macrocellLines, mostCells: Infinity },
  svg: { lines: svgLines, mostCells: limits.cellsListed },
};

export type Format = keyof typeof writers;

/** A pattern as a file. All formats but SVG keep its rule, position and generation. */
export function writePattern(pattern: Pattern, format: Format = 'rle'): string {
  return [...writePatternInSlices(pattern, format)].join('');
}

/** The same text, a piece at a time, so that the caller can show progress or stop. */
export function* writePatternInSlices(
  pattern: Pattern,
  format: Format = 'rle',
): Generator<string, void> {
  const { lines, mostCells } = writers[format];
  if (pattern.population > mostCells) {
    throw new LifeError(
      `The pattern has ${pattern.population.toLocaleString('en-US')} cells, past the limit of ${mostCells / 1e6} million in this format. Save it as macrocell (.mc) instead.`,
    );
  }
  // Joined in batches, because a string grown by many small lines takes 30 times its size.
  let [batch, size, sizeBefore]: [string[], number, number] = [[], 0, 0];
  for (const line of lines(pattern)) {
    size += line.length + 1;
    if (size > limits.fileSize) {
      throw new LifeError(
        'The file would pass the limit of 256 MB. Macrocell (.mc) is the smallest format.',
      );
    }
    batch.push(line, '\n');
    if (size - sizeBefore < 2 ** 17) continue;
    yield batch.join('');
    [batch, sizeBefore] = [[], size];
  }
  yield batch.join('');
}
