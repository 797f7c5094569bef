import { join } from 'node:path';
import { openCatalog, type Catalog } from '@kata/catalog';
import { Store } from '@kata/store';
import type { Clock } from './clock.ts';
import type { Language } from './store/language.ts';
import type { Toolchain } from '@kata/toolchain';

interface Options {
  /** The folder that holds `katas/` and `.kata/`. */
  readonly root: string;
  readonly clock: Clock;
  readonly toolchainFor: (language: Language) => Promise<Toolchain>;
  /** A command such as `kata:reset`, as this user would type it. */
  readonly hint: (command: string) => string;
}

/** The folder where the pair writes code, and all else that this package uses of the world. */
export interface Workbench extends Omit<Options, 'root'> {
  readonly folder: string;
  readonly store: Store;
  readonly catalog: Catalog;
}

export const openWorkbench = ({ root, ...given }: Options): Workbench => ({
  ...given,
  folder: join(root, 'katas', 'workbench'),
  store: new Store(join(root, '.kata')),
  catalog: openCatalog(join(root, 'katas')),
});
