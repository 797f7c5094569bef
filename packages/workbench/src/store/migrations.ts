// All that reads what earlier releases stored. It happens in memory, and changes none of their files.
import { join } from 'node:path';
import type { RoundEvent } from '@kata/round';
import type { Store, StoredFormat } from '@kata/store';
import { readContent, type FileKind } from '@kata/toolchain';
import * as z from 'zod';
import type { History } from './history.ts';
import { noPast, versions, type Past, type Versions } from './past.ts';
import { fileSchema, inRound, projectOf } from './rounds.ts';

export const stateMigrations: StoredFormat<object>['migrations'] = {
  1: ({ undo, ...state }) => ({ ...state, deleted: undo === undefined ? [] : [undo] }),
};

/** How the kit's first release sorted files. The fingerprints in its events were made this way. */
export function firstReleaseKindOf(file: string): FileKind {
  const isInSource = file.startsWith('src/');
  if (!isInSource && /\.md$|^(tsconfig\.json|[^/]+\.config\.\w+)$/i.test(file)) return 'config';
  if (/\.(test|spec)\.[cm]?[jt]sx?$/.test(file)) return 'test';
  return isInSource ? 'production' : 'data';
}

/** Contents are base64, and `null` is a file that did not exist. */
const files = z.record(fileSchema, z.base64().nullable());
const schema = z.object({ files, taken: files.optional(), greens: z.number().optional() });
const format = {
  version: 1,
  schema,
  wayOut: 'delete that file; reverts work again from the next green',
};

/** Before there was a history, the last green was in checkpoint.json, and what `u` writes in reverted.json. */
export function pastBeforeHistory(
  store: Store,
  round: string,
  history: History,
  events: readonly RoundEvent[],
): Past {
  const [checkpoint, reverted] = ['checkpoint.json', 'reverted.json'].map((name) =>
    store.read(inRound(store, round, name), format),
  );
  function add(stored: z.infer<typeof files>): string {
    const contents = Object.entries(stored).flatMap(([file, text]) => {
      const { isExecutable } = readContent(join(projectOf(store, round), file)) ?? {};
      return text === null
        ? []
        : [[file, { bytes: Buffer.from(text, 'base64'), isExecutable }] as const];
    });
    return history.add(new Map(contents));
  }
  const versionsOf = (stored: z.infer<typeof files>): Versions =>
    versions(Object.keys(stored), add(stored));

  // A checkpoint that counts fewer greens than the events do is not the last one.
  const greens = events.filter(
    (event) => event.type === 'verdict' && event.color === 'green' && !event.snapshot,
  );
  return {
    ...noPast,
    unlistedUntil: checkpoint && greens.at(-1)?.at,
    green:
      checkpoint && (checkpoint.greens ?? Infinity) >= greens.length
        ? add(checkpoint.files)
        : undefined,
    ...(reverted && {
      taken: versionsOf(reverted.taken ?? reverted.files),
      takeBack: versionsOf(reverted.files),
    }),
  };
}
