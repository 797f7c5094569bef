import type { Toolchain, Verdict } from '@kata/toolchain';

/** The verdict on these files alone, given as paths and texts. */
export function verdictOn(toolchain: Toolchain, files: [string, string][]): Promise<Verdict> {
  const ending = new AbortController();
  const run = toolchain.begin({ files: new Map(files), signal: ending.signal });
  return run.runTests().finally(() => ending.abort());
}
