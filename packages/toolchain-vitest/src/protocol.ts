// What the watcher's process and vitest's host say to each other. One call is open at a time.
import type { Problem, RunRequest, TestOptions } from '@kata/toolchain';

export interface HostOptions {
  /** The copy of the workbench. */
  readonly folder: string;
  /** Milliseconds for a test file. */
  readonly timeout: number;
  /** Whether to make workers ahead of a save, and not only when they are needed. */
  readonly keepsWarm: boolean;
}

/** What a test run is about. `kata` is a URL. */
export type Subject = TestOptions &
  Pick<RunRequest, 'files' | 'seed' | 'usesKataSolution'> & { kata?: string };

export type Call = readonly [
  method: 'runTests' | 'checkLaws' | 'hunt' | 'findUncovered' | 'callAdapter',
  ...unknown[],
];

export type Reply = { readonly answer: unknown } | { readonly problem: Problem };

export type ToHost =
  | { readonly type: 'open'; readonly options: HostOptions }
  | { readonly type: 'begin'; readonly subject: Subject }
  | { readonly type: 'call'; readonly call: Call }
  | { readonly type: 'end' };

export type FromHost =
  | { readonly type: 'loading-config'; readonly file: string }
  /** `configFiles` are the workbench's files that went into the config. */
  | { readonly type: 'config-loaded'; readonly configFiles: readonly string[] }
  | { readonly type: 'config-failed'; readonly problem: Problem }
  | { readonly type: 'progress' }
  | { readonly type: 'reply'; readonly reply: Reply };
