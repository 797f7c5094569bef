import { isDeepStrictEqual } from 'node:util';
import type { Fingerprint, RoundEvent } from '@kata/round';

export type Rewrite = Extract<RoundEvent, { type: 'rewrite' }>;

/** For each file, the snapshot that has the wanted text. Where that lacks the file, it is not to exist. */
export type Versions = ReadonlyMap<string, string>;

/** What a round's events say about its files. Snapshots are given by their names in the history. */
export interface Past {
  /** The last green, or the start of the round. */
  readonly green?: string;
  /** For a green of an earlier release: when it was. Those read fewer files, so it may lack older ones. */
  readonly unlistedUntil?: number;
  /** The newest text of each file that reverts took since the pair last saved a green. */
  readonly taken: Versions;
  /** What `u` writes next. */
  readonly takeBack?: Versions;
  /** Files as the tests last wrote them. */
  readonly fromTests: Versions;
  /** A rewrite that has begun, and is neither done nor undone. */
  readonly rewrite?: Rewrite;
  readonly fingerprint?: Fingerprint;
}

export const noPast: Past = { taken: new Map(), fromTests: new Map() };

export const versions = (files: Iterable<string>, snapshot: string): Versions =>
  new Map([...files].map((file) => [file, snapshot]));

export function applyToPast(before: Past, event: RoundEvent): Past {
  const past = 'fingerprint' in event ? { ...before, fingerprint: event.fingerprint } : before;
  switch (event.type) {
    case 'open':
      return { ...past, green: event.snapshot ?? past.green };
    case 'verdict': {
      if (event.color !== 'green' || !event.snapshot) return past;
      const isChanged = !isDeepStrictEqual(event.fingerprint, before.fingerprint);
      const isPairsSave = event.cause === 'save' || (event.cause === 'start' && isChanged);
      const taken = isPairsSave ? new Map() : past.taken;
      return { ...past, green: event.snapshot, unlistedUntil: undefined, taken };
    }
    case 'rewrite':
      return { ...past, rewrite: event };
    case 'revert':
    case 'take-back':
    case 'tests-wrote':
      return {
        ...(past.rewrite && event.files.length > 0 ? afterRewrite(past, past.rewrite) : past),
        rewrite: undefined,
      };
    default:
      return past;
  }
}

function afterRewrite(past: Past, { for: type, files, before, after }: Rewrite): Past {
  const overwritten = versions(files, before);
  if (type === 'take-back') return { ...past, takeBack: overwritten };
  if (type === 'tests-wrote') {
    const fromTests = new Map([...past.fromTests, ...versions(files, after)]);
    return { ...past, fromTests, green: past.green === before ? after : past.green };
  }
  // The newest are written last, and so win where the disk takes two names for one file.
  const earlier = [...past.taken].filter(([file]) => !overwritten.has(file));
  const taken = new Map([...earlier, ...overwritten]);
  return { ...past, taken, takeBack: taken };
}
