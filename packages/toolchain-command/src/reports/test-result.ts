export interface TestResult {
  readonly name: string;
  readonly status: 'passed' | 'failed' | 'skipped';
  /** All that the framework says of a failure, stack and all. */
  readonly details?: string;
  /** The part of that to show. By default, all but the stack. */
  readonly message?: string;
}

export interface Report {
  readonly results: readonly TestResult[];
  /** Whatever in the text was not the framework's. */
  readonly printed: string;
}
