import type { Color } from '@kata/round';

/** Something that went wrong, and where. */
export interface Problem {
  readonly message: string;
  readonly diff?: string;
  readonly file?: string;
  readonly line?: number;
}

export interface FailedTest extends Problem {
  readonly name: string;
}

export interface Verdict {
  readonly color: Color;
  readonly passing: readonly string[];
  readonly failing: readonly FailedTest[];
  /** Tests that did not run, as when another has `.only`. */
  readonly skipped: number;
  /** The pair's list of tests to write. These are not among the skipped. */
  readonly todo?: readonly string[];
  /** Imports of files that do not exist yet. They make a verdict red. */
  readonly unwritten: readonly Problem[];
  /** What makes a verdict broken. */
  readonly breakage?: Problem;
  /** Whether that is only the lack of a test that runs. */
  readonly lacksTests?: boolean;
  /** Whether a whole command stands for one test, so that nothing is known of the tests in it. */
  readonly isOneCommand?: boolean;
  /** What the tests printed. */
  readonly output: string;
  /** What the pair should know about the run, such as a setting that was overruled. */
  readonly warnings?: readonly string[];
  /** The test frameworks that the language found, with their versions. */
  readonly frameworks?: string;
}

export const broken = (breakage: Problem, output = ''): Verdict => ({
  color: 'broken',
  passing: [],
  failing: [],
  skipped: 0,
  unwritten: [],
  breakage,
  output,
});

export const outputShown = 16 * 1024;

/** As much of a text as a verdict holds. */
export function shortened(text: string, keep: 'start' | 'end' = 'start'): string {
  if (text.length < outputShown) return text;
  const note = '(the rest is left out)';
  return keep === 'start'
    ? `${text.slice(0, outputShown)}\n${note}`
    : `${note}\n${text.slice(-outputShown)}`;
}
