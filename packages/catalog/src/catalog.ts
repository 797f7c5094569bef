import { join } from 'node:path';
import { english, type Locale } from '@kata/locale';
import { Katas } from './katas.ts';
import { Languages } from './languages.ts';
import { Locales } from './locales.ts';
import { readmesIn, withSiblings } from './readmes.ts';
import { Templates } from './templates.ts';
import { Twists } from './twists.ts';

export interface Catalog {
  readonly katas: Katas;
  readonly languages: Languages;
  readonly locales: Locales;
  readonly templates: Templates;
  readonly twists: Twists;
  /** The language of its cards, where they have a translation. */
  readonly locale: Locale;
  /** The files whose edits change a card or the list of locales. */
  readonly readmes: () => string[];
  /** The same catalog in another language. A tag that it lacks gives English. */
  readonly in: (tag?: string) => Catalog;
}

/** What a `katas` folder offers. Every question reads the disk afresh, so an edit shows at once. */
export function openCatalog(folder: string, locale: Locale = english): Catalog {
  const katas = new Katas(folder, locale);
  const locales = new Locales(join(folder, 'locales'));
  const catalog: Catalog = {
    katas,
    languages: new Languages(join(folder, 'languages'), locale.tag),
    locales,
    templates: new Templates(join(folder, 'templates'), katas, locale.tag),
    twists: new Twists(katas, locale.tag),
    locale,
    readmes: () =>
      [...katas.readmes().values(), ...readmesIn(join(folder, 'templates')).values()]
        .flatMap(withSiblings)
        .concat(locales.tags().map((tag) => locales.file(tag))),
    in: (tag = english.tag) =>
      tag === locale.tag ? catalog : openCatalog(folder, locales.read(tag).locale),
  };
  return catalog;
}
