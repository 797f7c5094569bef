// What the watcher's process and vitest's host say to each other.
import type { Files, LawsRequest, Problem, TestOptions } from '@kata/toolchain';

export interface HostOptions {
  /** The copy of the workbench. */
  readonly folder: string;
  /** Milliseconds for a test file. */
  readonly timeout: number;
  /** The fewest workers that wait for a save. With none, each is started when it is needed. */
  readonly spares: number;
}

/** What a test run is about. */
export interface Subject extends TestOptions {
  readonly files: Files;
  /** The URL of the module that exports the kata. Only laws and planted bugs need it. */
  readonly kata?: string;
  /** In a bug hunt, the adapter leads to the kata's own solutions instead of the pair's code. */
  readonly usesKataSolution?: boolean;
}

export type Call =
  | { readonly method: 'runTests' | 'hunt' }
  | { readonly method: 'checkLaws'; readonly request: LawsRequest }
  | {
      readonly method: 'callAdapter';
      readonly name: string;
      readonly parameters: readonly unknown[];
    };

export type Reply = { readonly answer: unknown } | { readonly problem: Problem };

export type ToHost =
  | { readonly type: 'open'; readonly options: HostOptions }
  | { readonly type: 'begin'; readonly subject: Subject }
  | { readonly type: 'call'; readonly id: number; readonly call: Call }
  | { readonly type: 'end' };

export type FromHost =
  | { readonly type: 'loading-config'; readonly file: string }
  /** `configFiles` are the workbench's files that went into the config. */
  | { readonly type: 'config-loaded'; readonly configFiles: readonly string[] }
  | { readonly type: 'config-failed'; readonly problem: Problem }
  | { readonly type: 'progress' }
  | { readonly type: 'reply'; readonly id: number; readonly reply: Reply };
