import { existsSync } from 'node:fs';
import { rulesSchema } from '@kata/round';
import type { Store, StoredFormat } from '@kata/store';
import * as z from 'zod';
import { languageSchema } from './language.ts';

/** An id names a folder that is later deleted, so it cannot be a path. */
export const idSchema = z.string().regex(/^[a-z\d]+$/);

/** A path that stays inside the workbench. */
export const fileSchema = z
  .string()
  .refine((file) => !/^[/\\]|^[a-z]:|(^|[/\\])\.\.([/\\]|$)/i.test(file));

const roundSchema = z.object({
  id: idSchema,
  kata: z.string(),
  /** Whether `kata` only names the folder of `--from`, and is none of the kit's. */
  isOwnProblem: z.boolean().optional(),
  ...languageSchema.shape,
  /** The language of its README, its twist and its replay. Left out, that is English. */
  locale: z.string().optional(),
  rules: rulesSchema,
  length: z.number(),
  seed: z.number(),
  twist: z.string().optional(),
  /** The workbench's first files. A reset restores these, whatever became of the templates. */
  starter: z.record(fileSchema, z.string()),
  /** A kata's first files that are not text, in base64. */
  binaries: z.record(fileSchema, z.string()).optional(),
  /** Those of a kata's first files that can be run. */
  executables: z.array(fileSchema).optional(),
});

/** All that stays the same during a round. What happens in it is in its events. */
export type Round = z.infer<typeof roundSchema>;

const format: StoredFormat<Round> = {
  version: 1,
  schema: roundSchema,
  wayOut:
    'delete that file and run `pnpm kata:new`, after copying any code that you need from the workbench or from a files folder beside it',
};

export const inRound = (store: Store, id: string, name = ''): string =>
  store.path('rounds', id, name);

/** Where a round keeps its own copy of the folder of `--from`. */
export const projectOf = (store: Store, id: string): string => inRound(store, id, 'project');

/** That copy, if the round has one. */
export const storedProject = (store: Store, id?: string): string | undefined =>
  id !== undefined && existsSync(projectOf(store, id)) ? projectOf(store, id) : undefined;

/** Where a round's files wait while they are not in the workbench. */
export const filesOf = (store: Store, id: string): string => inRound(store, id, 'files');

/** Where a file is written before it gets its own name. */
export const draftOf = (store: Store, id: string): string => inRound(store, id, 'draft');

export const openedAt = (id: string): number => parseInt(id.slice(0, -4), 36);

/** Ids sort by time. */
export const newId = (now: number): string =>
  now.toString(36) + Math.random().toString(36).slice(2, 6).padEnd(4, '0');

export const readRound = (store: Store, id: string | undefined): Round | undefined =>
  id === undefined ? undefined : store.read(inRound(store, id, 'round.json'), format);

export function writeRound(store: Store, round: Round): void {
  store.write(inRound(store, round.id, 'round.json'), format, round);
}
