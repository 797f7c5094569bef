import { existsSync, readdirSync } from 'node:fs';
import { recapSchema } from '@kata/round';
import type { Store, StoredFormat } from '@kata/store';
import * as z from 'zod';
import { idSchema } from './rounds.ts';

const schema = recapSchema.extend({
  round: idSchema,
  kata: z.string(),
  began: z.number(),
  /** Such as `step=2m`. */
  thresholds: z.string().optional(),
  /** Missing unless the pair gave theirs. */
  names: z.array(z.string()).optional(),
  /** The workbench's NOTES.md. */
  notes: z.string().optional(),
});

export type RoundRecap = z.infer<typeof schema>;

const format: StoredFormat<RoundRecap> = {
  version: 1,
  schema,
  wayOut: 'delete that file, which holds one recap and no code',
};

/** A recap may hold only notes, such as those made in the retrospective after a reset. */
export const wasPlayed = ({ timeline }: RoundRecap): boolean => timeline.length > 0;

/** Nothing, unless the round was played. */
export function readRecap(store: Store, round: string): RoundRecap | undefined {
  const recap = store.read(`recaps/${round}.json`, format);
  return recap && wasPlayed(recap) ? recap : undefined;
}

/** Oldest first. */
export const readRecaps = (store: Store): RoundRecap[] =>
  (existsSync(store.path('recaps')) ? readdirSync(store.path('recaps')) : [])
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => store.read(`recaps/${file}`, format) ?? [])
    .sort((a, b) => a.began - b.began);

export function writeRecap(store: Store, recap: RoundRecap): void {
  store.write(`recaps/${recap.round}.json`, format, recap);
}
