import { describeEnding, type Ending } from '@kata/toolchain';

/** What came of one request to a process. */
export interface Reply {
  readonly ending: Ending;
  readonly code?: number;
  readonly output: string;
  /** The test that began last. It is empty while the tests load, and missing during a build. */
  readonly running?: string;
  /** The text after `@kata answer`. */
  readonly answer?: string;
}

export const megabytesOfOutput = 8;

/** Milliseconds for a build. Go's first takes a minute. */
export const buildLimit = 5 * 60_000;

export const howItEnded = (ending: Ending, milliseconds: number, megabytes: number): string =>
  describeEnding(ending, {
    milliseconds,
    megabytes: ending === 'flood' ? megabytesOfOutput : megabytes,
  });
