import type { Store, StoredFormat } from '@kata/store';
import * as z from 'zod';
import { stateMigrations } from './migrations.ts';
import { idSchema } from './rounds.ts';

const stateSchema = z.object({
  open: idSchema.optional(),
  /** The newest first. */
  deleted: z.array(idSchema),
  /** Present while the workbench passes from the open round to another. */
  move: z.object({ to: idSchema, step: z.enum(['emptying', 'filling']) }).optional(),
});

/** Which round is in the workbench, and which an undo can bring back. */
export type State = z.infer<typeof stateSchema>;

const format: StoredFormat<State> = {
  version: 2,
  schema: stateSchema,
  migrations: stateMigrations,
  wayOut:
    "delete that file, copy any deleted code that you need from .kata/rounds, and run `pnpm kata:new`, which keeps the workbench's code for an undo",
};

export const readState = (store: Store): State =>
  store.read('state.json', format) ?? { deleted: [] };

export function writeState(store: Store, state: State): void {
  store.write('state.json', format, state);
}
