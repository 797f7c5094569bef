import { existsSync, statSync } from 'node:fs';

interface Reading<Value> {
  readonly value: Value;
  readonly problem?: string;
}

/**
 * Reads again only when a file or the `settings` have changed. A typo must not stop the day, so the
 * last good value stays.
 */
export function rereadOnChange<Value>(
  first: Value,
): (
  files: readonly string[],
  read: () => Promise<Value>,
  settings?: object,
) => Promise<Reading<Value>> {
  let value = first;
  let last: { stamp: string; reading: Promise<Reading<Value>> } | undefined;
  return (files, read, settings) => {
    const stamp = JSON.stringify([files.map(stampOf), settings]);
    if (last?.stamp === stamp) return last.reading;
    const reading = read().then(
      (fresh) => ({ value: (value = fresh) }),
      (error: unknown) => ({ value, problem: (error as Error).message }),
    );
    last = { stamp, reading };
    return reading;
  };
}

function stampOf(file: string): string {
  const stats = existsSync(file) ? statSync(file) : undefined;
  return [file, stats?.ctimeMs, stats?.mtimeMs, stats?.size].join();
}
