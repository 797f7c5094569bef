import { law, type Adapter, type Caller, type Cases, type Law } from '@kata/laws';
import fc from 'fast-check';
import type { World } from '../world.ts';

/** A law about `next` that holds in any world. */
export interface NextLaw<Given> {
  readonly name: string;
  readonly cases: (world: World) => Cases<Given>;
  readonly check: (given: Given, world: World, caller: Caller) => void;
}

/** The world can depend on the adapter, which may declare a size. */
export type WorldOf = (adapter: Adapter) => World;

export const nextLaw =
  <Given>({ name, cases, check }: NextLaw<Given>) =>
  (worldOf: WorldOf): Law =>
    law<InWorld<Given>>({
      name,
      needs: ['next'],
      cases(adapter) {
        const world = worldOf(adapter);
        return inEach([world, ...(world.otherSizes ?? [])], cases);
      },
      check: ({ world, given }, caller) => check(given, world, caller),
    });

interface InWorld<Given> {
  readonly world: World;
  readonly given: Given;
}

function inEach<Given>(
  worlds: readonly World[],
  casesIn: NextLaw<Given>['cases'],
): Cases<InWorld<Given>> {
  const all = worlds.map((world) => ({ world, ...casesIn(world) }));
  const simplerIn = new Map(all.map(({ world, simpler }) => [world, simpler]));
  const listed = (kind: 'examples' | 'optionalExamples'): InWorld<Given>[] =>
    all.flatMap((each) => (each[kind] ?? []).map((given) => ({ world: each.world, given })));
  const random = all.flatMap(
    ({ world, random }) => random?.map((given) => ({ world, given })) ?? [],
  );
  const [{ runs, simpler } = {}] = all;
  return {
    examples: listed('examples'),
    optionalExamples: listed('optionalExamples'),
    random: random.length > 1 ? fc.oneof(...random) : random[0],
    runs,
    simpler:
      simpler &&
      (({ world, given }) =>
        [...(simplerIn.get(world)?.(given) ?? [])].map((each) => ({ world, given: each }))),
  };
}
