import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { splitFrontMatter } from '@kata/round';
import { BadInput, decode, isWithin, readUserFile, unlessGone } from '@kata/store';
import { encode } from 'uqr';
import { partsOf, requireShort, withSpacedPictures } from './page-text.ts';
import { pictureType } from './picture-type.ts';

/** One of the host's own pages, as the wall gets it. */
export interface Page {
  readonly file: string;
  readonly text: string;
  /** The address of each picture on the room's server, by its address in the text. */
  readonly pictures: Readonly<Record<string, string>>;
  /** A QR code for each link that has a line to itself: its size, and its dark squares as an SVG path. */
  readonly codes: readonly { link: string; size: number; path: string }[];
}

export interface Picture {
  readonly type: string;
  readonly bytes: Buffer;
}

export interface PageReading {
  /** Left out if it cannot be shown. */
  readonly page?: Page;
  /** By their addresses on the room's server. */
  readonly pictures: ReadonlyMap<string, Picture>;
  readonly problems: readonly string[];
}

/** Reads a page and its pictures. All must lie in `folder`, which is the plan's. */
export function readPage(folder: string, file: string): PageReading {
  const pictures = new Map<string, Picture>();
  const problems: string[] = [];
  function attempt<Value>(outcome: string, read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      problems.push(`${outcome} ${(error as Error).message}`);
      return undefined;
    }
  }

  const page = attempt(`The page ${file} is not shown.`, (): Page => {
    if (!/\.(md|markdown)$/i.test(file))
      throw new BadInput('A page is a Markdown file, such as wifi.md.');
    const path = inside(folder, resolve(folder, file));
    const text = textOf(path);
    if (text.trim() === '') throw new BadInput('It is empty. Write something in it, and save it.');
    const { links, images } = partsOf(text);
    requireShort(text, links, images);
    const addresses = images.flatMap(({ href }) => {
      const picture = attempt(`The page ${file} is shown without the picture ${href}.`, () =>
        readPicture(folder, picturePath(path, href)),
      );
      if (!picture) return [];
      const address = `/pictures?${createHash('sha256').update(picture.bytes).digest('hex')}`;
      pictures.set(address, picture);
      return [[href, address] as const];
    });
    return { file, text, pictures: Object.fromEntries(addresses), codes: links.map(codeFor) };
  });
  return { page, pictures, problems };
}

/** The whole paths of a page and of its pictures, whether or not they can be shown. */
export function filesOfPage(folder: string, file: string): string[] {
  const path = resolve(folder, file);
  try {
    const { images } = partsOf(textOf(path));
    return [path, ...images.map(({ href }) => picturePath(path, href))];
  } catch {
    return [path];
  }
}

const textOf = (page: string): string =>
  withSpacedPictures(splitFrontMatter(decode(readUserFile(page, 'page', 1))).body);

const picturePath = (page: string, href: string): string =>
  resolve(
    dirname(page),
    href.replace(/(%[\da-f]{2})+/gi, (code) =>
      Buffer.from(code.replaceAll('%', ''), 'hex').toString(),
    ),
  );

function readPicture(folder: string, path: string): Picture {
  const bytes = readUserFile(inside(folder, path), 'picture', 5);
  return { type: pictureType(bytes), bytes };
}

/** The file's real path. A link must not lead out of the folder either. */
function inside(folder: string, path: string): string {
  const real = unlessGone(() => realpathSync.native(path));
  if (!real || !isWithin(realpathSync.native(folder), dirname(real)))
    throw new BadInput(
      `There is no such file in the plan's folder, ${folder}. Put it there, or check its name.`,
    );
  return real;
}

function codeFor(link: string): Page['codes'][number] {
  const { size, data } = encode(link, { ecc: 'M', border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { link, size, path: squares.join('') };
}
