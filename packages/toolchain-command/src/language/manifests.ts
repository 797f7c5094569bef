import { join } from 'node:path';
import { entriesOf, readText } from '@kata/store';
import { namedBy } from '@kata/toolchain';
import type { Definition } from './definition.ts';

/** A library folder that stays in the workbench is of no use without the files that list it, so those stay too. */
export function withManifests(
  starter: Readonly<Record<string, string>>,
  { libraries, manifests }: Definition['files'],
  folder: string,
): Record<string, string> {
  const entries = entriesOf(folder);
  const [isLibrary, isManifest] = [namedBy(libraries), namedBy(manifests)];
  if (!entries.some(([name, stats]) => stats.isDirectory() && isLibrary(`${name}/`)))
    return starter;
  const kept = entries.filter(([name, stats]) => stats.isFile() && isManifest(name));
  return {
    ...starter,
    ...Object.fromEntries(kept.map(([name]) => [name, readText(join(folder, name))])),
  };
}
