import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { whenFree } from '@kata/store';
import { entriesOf } from './entries.ts';
import { isLeftover } from './leftovers.ts';

export const twistCardFile = 'TWIST.md';

/** It stays in the workbench from round to round, as there may be no network to fill it again. */
export const librariesFolder = 'node_modules';

interface Start {
  readonly starter: Readonly<Record<string, string>>;
  /** A folder with more of the starter's files. It need not exist. */
  readonly project: string;
  readonly isOutput?: (path: string) => boolean;
}

/** Is there anything in the workbench that neither the starter nor a build would bring back? */
export function holdsWork(root: string, start: Start, folder = ''): boolean {
  return entriesOf(join(root, folder), isLeftover).some(([name, stats]) => {
    const file = folder + name;
    if ([twistCardFile, librariesFolder].includes(file)) return false;
    if (start.isOutput?.(stats.isDirectory() ? `${file}/` : file)) return false;
    if (stats.isDirectory()) return holdsWork(root, start, `${file}/`);
    const read = (): Buffer => readFileSync(join(root, file));
    return !stats.isFile() || !original(start, file)?.equals(whenFree(read));
  });
}

function original({ starter, project }: Start, file: string): Buffer | undefined {
  if (Object.hasOwn(starter, file)) return Buffer.from(starter[file] ?? '');
  try {
    return readFileSync(join(project, file));
  } catch {
    return undefined;
  }
}
