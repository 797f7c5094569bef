import { removeFile, type Store, type StoredFormat } from '@kata/store';
import * as z from 'zod';
import type { Changes } from '../files/write-changes.ts';
import { fileSchema, inRound } from './rounds.ts';

/** Contents are base64, and `null` is a file that did not exist. */
const files = z.record(fileSchema, z.base64().nullable());
type StoredFiles = z.infer<typeof files>;

const formatOf = <Value extends object>(schema: z.ZodType<Value>): StoredFormat<Value> => ({
  version: 1,
  schema,
  wayOut:
    'delete that file; the next green makes a new checkpoint, and the next revert can be taken back',
});

const checkpointFormat = formatOf(z.object({ files, greens: z.number().optional() }));
const revertedFormat = formatOf(z.object({ files, taken: files.optional() }));

/** The code at the last green, or at the start of the round. */
export interface Checkpoint {
  readonly files: Changes;
  /** How many greens the events held then. If they hold more, a later one failed to be stored. */
  readonly greens?: number;
}

export function readCheckpoint(store: Store, round: string): Checkpoint | undefined {
  const stored = store.read(inRound(store, round, 'checkpoint.json'), checkpointFormat);
  return stored && { ...stored, files: fromBase64(stored.files) };
}

export function writeCheckpoint(store: Store, round: string, { files, greens }: Checkpoint): void {
  const stored = { files: toBase64(files), greens };
  store.write(inRound(store, round, 'checkpoint.json'), checkpointFormat, stored);
}

export function deleteCheckpoint(store: Store, round: string): void {
  removeFile(inRound(store, round, 'checkpoint.json'));
}

export interface Reverted {
  /** What the next take-back writes. */
  readonly files: Changes;
  /** The newest text of each file that reverts took since the pair last saved a green. */
  readonly taken: Changes;
}

export function readReverted(store: Store, round: string): Reverted | undefined {
  const stored = store.read(inRound(store, round, 'reverted.json'), revertedFormat);
  return (
    stored && { files: fromBase64(stored.files), taken: fromBase64(stored.taken ?? stored.files) }
  );
}

export function writeReverted(store: Store, round: string, { files, taken }: Reverted): void {
  const stored = { files: toBase64(files), taken: toBase64(taken) };
  store.write(inRound(store, round, 'reverted.json'), revertedFormat, stored);
}

const fromBase64 = (stored: StoredFiles): Changes =>
  new Map(
    Object.entries(stored).map(([file, text]) => [
      file,
      text === null ? undefined : Buffer.from(text, 'base64'),
    ]),
  );

const toBase64 = (changes: Changes): StoredFiles =>
  Object.fromEntries(
    [...changes].map(([file, bytes]) => [file, bytes?.toString('base64') ?? null]),
  );
