import { realpathSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { pageFiles, StoredRetreat } from '@kata/room';
import { look, unlessGone, type Store } from '@kata/store';
import { readLaptop } from '@kata/workbench';
import { material, type Secrets } from './kit-files.ts';

/** The files and folders that stay with the facilitator wherever they lie, by their whole paths. */
function privateFiles(store: Store): string[] {
  const stored = new StoredRetreat(store);
  const { roster, plan } = stored.read().files;
  return [
    roster,
    plan,
    stored.ownPlan,
    ...pageFiles(stored),
    readLaptop(store).command?.from,
  ].flatMap((path) => path ?? []);
}

export function secretsOf(root: string, store: Store): Secrets {
  const paths = privateFiles(store).flatMap((typed) => {
    const real = unlessGone(() => realpathSync.native(typed));
    if (!real) return [];
    const path = relative(realpathSync.native(root), real).replaceAll(sep, '/');
    if (!look(real)?.isDirectory()) return path;
    // A kata's own starter is still the kata's, after someone has tried it with --from.
    return material.test(`${path}/`) ? [] : `${path}/`;
  });
  return { paths, guests: new StoredRetreat(store).read().people.map(({ name }) => name) };
}
