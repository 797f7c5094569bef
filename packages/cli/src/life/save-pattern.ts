import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { writePatternInSlices, type Format, type Pattern } from '@kata/life';
import { BadInput } from '@kata/store';
import { typedPath } from '../kit/places.ts';
import { runOrExit } from '../long-work/run-with-progress.ts';

const formats = new Map<string, Format>([
  ['rle', 'rle'],
  ['cells', 'plaintext'],
  ['txt', 'plaintext'],
  ['mc', 'macrocell'],
  ['svg', 'svg'],
]);

/** Checks a file name before a long run, and returns what saves to it: whole, or not at all. */
export function prepareToSave(file: string): (pattern: Pattern) => Promise<void> {
  const [, extension = '', gz] = /\.(\w+?)(\.gz)?$/.exec(file.toLowerCase()) ?? [];
  const format = formats.get(extension);
  if (!format) {
    throw new BadInput(
      `Cannot tell a format from "${file}". End it in .rle, .cells, .txt, .mc or .svg, with or without .gz.`,
    );
  }
  const path = typedPath(file);
  if (isFolder(path)) throw new BadInput(`"${file}" is a folder. Name a file.`);
  if (!isFolder(dirname(path)))
    throw new BadInput(`No folder "${dirname(file)}". Create it first.`);
  accessSync(dirname(path), constants.W_OK);

  return async (pattern) => {
    const slices = gather(
      writePatternInSlices(pattern, format),
      gz ? gzipSync : (text) => Buffer.from(text),
    );
    const bytes = await runOrExit(
      { slices, describe: (size) => `Saving ${(size / 2 ** 20).toFixed(1)} MB` },
      () => 'Stopped while saving. Nothing was written.',
    );
    const { writeFileSync } = await import('atomically');
    writeFileSync(path, bytes);
  };
}

/** Yields the size so far. Each piece can be packed alone: gzip files end to end are a gzip file. */
function* gather(
  pieces: Iterable<string>,
  toBytes: (text: string) => Buffer,
): Generator<number, Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for (const piece of pieces) {
    const chunk = toBytes(piece);
    chunks.push(chunk);
    yield (size += chunk.length);
  }
  return Buffer.concat(chunks);
}

const isFolder = (path: string): boolean =>
  statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
