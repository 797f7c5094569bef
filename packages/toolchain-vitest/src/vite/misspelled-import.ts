import { posix } from 'node:path';
import type { Files } from '@kata/toolchain';

const asDisksCompare = (path: string): string => path.normalize().toLowerCase();
const withoutExtension = (path: string): string => path.replace(/(\.[cm]?[jt]sx?|\.json|\/)$/, '');

/**
 * What is wrong with an import that would find its file only on some disks. Those of Windows and
 * macOS ignore letter case, and the Mac's also ignores how an accent is encoded.
 */
export function misspelledImport(
  source: string,
  importer: string,
  files: Files,
): string | undefined {
  const isRelative = source.startsWith('.');
  // An alias may stand for any folder, so only what follows it can be compared.
  const path = withoutExtension(
    isRelative ? posix.join('/', importer, '..', source) : source.replace(/^[^/]*/, ''),
  );
  if (path === '') return undefined;
  const find = (spell: (path: string) => string): string | undefined =>
    [...files.keys()].find((file) =>
      [path, `${path}/index`].map(spell).some((wanted) => {
        const name = spell(withoutExtension(`/${file}`));
        return isRelative ? name === wanted : name.endsWith(wanted);
      }),
    );

  const meant = find(String) ? undefined : find(asDisksCompare);
  if (meant === undefined) return undefined;
  const difference = find((each) => each.normalize()) ? 'how an accent is encoded' : 'letter case';
  return `"${source}" differs from ${meant} in ${difference}. Change the import, or rename the file.`;
}
