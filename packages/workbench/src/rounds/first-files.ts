// A round stores its first files as text, and beside that what a text would lose.
import { readContent, type Content, type Contents } from '@kata/toolchain';
import type { Round } from '../store/rounds.ts';
import type { Texts } from './language-of.ts';

export type FirstFiles = Pick<Round, 'starter' | 'binaries' | 'executables'>;

/** `paths` says which files on the disk the texts were read from. */
export function toFirstFiles(texts: Texts, paths: Texts): FirstFiles {
  const originals = Object.entries(paths).flatMap(([file, path]) => {
    const content = Object.hasOwn(texts, file) && readContent(path);
    return content ? [{ file, ...content }] : [];
  });
  // The decoded text tells, since the bytes of UTF-16 have zeros too.
  const binaries = Object.fromEntries(
    originals
      .filter(({ file }) => texts[file]?.includes('\0'))
      .map(({ file, bytes }) => [file, bytes.toString('base64')]),
  );
  return {
    starter: Object.fromEntries(
      Object.entries(texts).filter(([file]) => !Object.hasOwn(binaries, file)),
    ),
    binaries,
    executables: originals.filter(({ isExecutable }) => isExecutable).map(({ file }) => file),
  };
}

export function contentOf(
  { starter, binaries = {}, executables = [] }: FirstFiles,
  file: string,
): Content | undefined {
  const mode = executables.includes(file) && { isExecutable: true };
  if (Object.hasOwn(starter, file)) return { bytes: Buffer.from(starter[file] ?? ''), ...mode };
  if (!Object.hasOwn(binaries, file)) return undefined;
  return { bytes: Buffer.from(binaries[file] ?? '', 'base64'), ...mode };
}

export const contentsOf = (first: FirstFiles): Contents =>
  new Map(
    Object.keys({ ...first.starter, ...first.binaries }).flatMap((file) => {
      const content = contentOf(first, file);
      return content ? [[file, content] as const] : [];
    }),
  );
