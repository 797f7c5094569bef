import { existsSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve } from 'node:path';
import { newDay, presets, remember, retreatSchema, type Retreat } from '@kata/retreat';
import { BadInput, type Store } from '@kata/store';
import { migrations } from './migrations.ts';

const file = 'retreat.json';
const format = {
  version: 3,
  migrations,
  schema: retreatSchema,
  wayOut: 'start the day again with `pnpm kata:pairs --new-day`',
};

/**
 * The day's file. The roster and the plan have whole paths in memory. On disk, a path inside the
 * kit starts from the kit's folder, which holds the store, so that the kit can be moved.
 */
export class StoredRetreat {
  constructor(private readonly store: Store) {}

  /** Where a facilitator keeps their own plan. */
  get ownPlan(): string {
    return resolve(dirname(this.store.folder), 'day.yaml');
  }

  /** Where a roster that was chosen in the view is kept. */
  get rosterCopies(): string {
    return this.store.path('rosters');
  }

  writtenPlan(): string | undefined {
    return existsSync(this.ownPlan) ? this.ownPlan : undefined;
  }

  /** The plan of a day that names none. */
  defaultPlan(): string {
    return this.writtenPlan() ?? 'five-round';
  }

  /** Lets go of a plan that was named, so that the room and the commands follow the own plan. */
  async useOwnPlan(): Promise<void> {
    if (!this.readIfIntact()?.files.plan) return;
    await this.change((retreat) => ({ ...retreat, files: { roster: retreat.files.roster } }));
  }

  /** Stores a day, if there is none, so that its seed stays. */
  async keepSeed(): Promise<void> {
    if (!existsSync(this.store.path(file))) await this.change((retreat) => retreat);
  }

  read(): Retreat {
    const retreat = this.store.read(file, format) ?? newDay(Math.random);
    return mapPaths(retreat, (path) => resolve(dirname(this.store.folder), path));
  }

  /** Saves a change whole or not at all, and on top of what any other command has just saved. */
  change(
    change: (retreat: Retreat) => Retreat | Promise<Retreat>,
    { asNewDay = false } = {},
  ): Promise<Retreat> {
    return this.store.locks.during('retreat', async () => {
      const before = asNewDay ? this.#newDay() : this.read();
      const retreat = await change(before);
      const stored = mapPaths(retreat, (path) => pathFrom(dirname(this.store.folder), path));
      this.store.write(file, format, stored);
      return retreat;
    });
  }

  #newDay(): Retreat {
    const before = this.readIfIntact();
    const fresh = newDay(Math.random, before);
    return before ? remember(before, fresh, 'the new day') : fresh;
  }

  readIfIntact(): Retreat | undefined {
    try {
      return this.read();
    } catch (error) {
      if (error instanceof BadInput) return undefined;
      throw error;
    }
  }
}

function mapPaths(retreat: Retreat, map: (path: string) => string): Retreat {
  const { roster, plan } = retreat.files;
  const files = {
    roster: roster && map(roster),
    plan: plan && !presets.has(plan) ? map(plan) : plan,
  };
  return { ...retreat, files };
}

function pathFrom(root: string, path: string): string {
  const inside = relative(root, path);
  // A plan called `half-day` must not come back as the preset.
  return inside.startsWith('..') || isAbsolute(inside) || presets.has(inside) ? path : inside;
}
