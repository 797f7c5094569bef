import { basename } from 'node:path';
import type { Catalog, KataFolder } from '@kata/catalog';
import { partsOf, traitsOf, type Template, type Traits } from '@kata/round';
import { BadInput } from '@kata/store';
import type { Round } from '../store/rounds.ts';

/** Legacy code from `--from` is a problem of its own, which has only a name. */
export type RoundKata = Pick<KataFolder, 'name'> & Partial<KataFolder>;

interface Situation {
  readonly typed?: string;
  readonly from?: string;
  readonly templates: readonly Template[];
  /** The round whose code is kept. */
  readonly kept?: Round;
}

/** The round's kata, which has all that its templates need. */
export async function chooseKata(
  { katas }: Catalog,
  { typed, from, templates, kept }: Situation,
): Promise<RoundKata> {
  const traits = (template: Template): Traits => traitsOf(partsOf([template]));
  const unserved = templates.filter((template) => !(from && traits(template).takesAnyCode));
  const own = kept?.isOwnProblem
    ? kept.kata
    : from && unserved.length < templates.length && basename(from);
  if (own && typed === undefined) {
    const needy = unserved.find((template) => katas.needsMoreThanReadme(template));
    if (!needy) return { name: own };
    throw new BadInput(
      `The template "${needy.name}" needs a kata, and ${own} is a project of your own. Leave the template out.`,
    );
  }

  const kata = katas.find(typed ?? kept?.kata ?? 'life');
  if (kept && kata.name !== kept.kata)
    throw new BadInput(`This round keeps the code, which is for ${kept.kata}. Leave out --kata.`);
  await katas.checkFits(kata.name, unserved);
  return kata;
}
