import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The path of the README in each folder that has one, by that folder's name. */
export function readmesIn(parent: string): Map<string, string> {
  const folders = readdirSync(parent).filter((name) =>
    statSync(join(parent, name), { throwIfNoEntry: false })?.isDirectory(),
  );
  return new Map(
    folders.flatMap((name) =>
      readdirSync(join(parent, name))
        .filter((file) => file.toLowerCase() === 'readme.md')
        .map((file) => [name, join(parent, name, file)] as const),
    ),
  );
}

/** A README and its translations. */
export const withSiblings = (readme: string): string[] =>
  readdirSync(dirname(readme))
    .filter((file) => /^readme\./i.test(file))
    .map((file) => join(dirname(readme), file));
