import { lstatSync, readdirSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { whenFree } from '@kata/store';

/**
 * What a folder holds, by name. A `Dirent` would be quicker, but on Windows it calls every reparse
 * point a link, and OneDrive makes one of each file and folder that it syncs.
 */
export function entriesOf(
  folder: string,
  isLeftOut?: (name: string) => boolean,
): [string, Stats][] {
  return (unlessGone(() => readdirSync(folder)) ?? []).flatMap((name): [string, Stats][] => {
    const stats = isLeftOut?.(name) ? undefined : unlessGone(() => lstatSync(join(folder, name)));
    return stats ? [[name, stats]] : [];
  });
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
