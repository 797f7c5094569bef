import { lstatSync, readdirSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { whenFree } from './when-free.ts';

/**
 * What a folder holds, by name. A `Dirent` would be quicker, but on Windows it calls every reparse
 * point a link, and OneDrive makes one of each file and folder that it syncs.
 */
export const entriesOf = (folder: string): [string, Stats][] =>
  (unlessGone(() => readdirSync(folder)) ?? []).flatMap((name): [string, Stats][] => {
    const stats = look(join(folder, name));
    return stats ? [[name, stats]] : [];
  });

/**
 * All that lies under a folder, by paths such as `src/` and `src/life.ts`. It follows no link,
 * and does not enter a folder that is left out.
 */
export function* walk(
  root: string,
  isLeftOut?: (path: string) => boolean,
  folder = '',
): Generator<[string, Stats]> {
  for (const [name, stats] of entriesOf(join(root, folder))) {
    const path = folder + name + (stats.isDirectory() ? '/' : '');
    if (isLeftOut?.(path)) continue;
    yield [path, stats];
    if (stats.isDirectory()) yield* walk(root, isLeftOut, path);
  }
}

/** An editor or a reset may delete a file between one look and the next. */
export function unlessGone<Value>(read: () => Value): Value | undefined {
  try {
    return whenFree(read);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? ''))
      return undefined;
    throw error;
  }
}

/** What lies at a path, without following a link. */
export const look = (path: string): Stats | undefined => unlessGone(() => lstatSync(path));
