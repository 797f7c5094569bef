export interface TestResult {
  readonly name: string;
  readonly status: 'passed' | 'failed' | 'skipped' | 'todo';
  /** All that the framework says of a failure, stack and all. */
  readonly details?: string;
  /** The part of that to show. By default, all but the stack. */
  readonly message?: string;
  /** The test's own file and line, for a failure that names none. */
  readonly declaredAt?: string;
}

export interface Report {
  readonly results: readonly TestResult[];
  /** Whatever in the text was not the framework's. */
  readonly printed: string;
  /** How the report itself shows that some tests are missing from it. */
  readonly whyNotWhole?: string;
}
