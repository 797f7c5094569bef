import type { LawResult } from '@kata/laws';
import type { LawsRequest } from '@kata/toolchain';

/** What a worker is to do with vitest's next run. `kata` is the URL of a kata's bundle. */
export type Job =
  | ({ readonly type: 'warm-up' } & WarmUp)
  | { readonly type: 'test'; readonly solutionOf?: string }
  | { readonly type: 'hunt'; readonly kata: string; readonly skip: readonly string[] }
  | { readonly type: 'cover' }
  | { readonly type: 'answer-calls' }
  | LawsJob;

/** All that a worker needs for one file: its job, and vitest's two requests. */
export interface Order {
  readonly job: Job;
  readonly start: object;
  readonly run: object;
}

/** What a worker loads before its save comes. */
export interface WarmUp {
  readonly imports: readonly string[];
  readonly usesFastCheck?: boolean;
}

export interface LawsJob extends LawsRequest {
  readonly type: 'laws';
  readonly kata: string;
  readonly timeout: number;
  readonly from: number;
}

/** What a worker tells the host, beside vitest's own messages. */
export type Report =
  | { readonly type: 'output'; readonly text: string }
  | { readonly type: 'adapter-failed'; readonly message: string }
  | { readonly type: 'law-started'; readonly name: string }
  | { readonly type: 'law'; readonly result: LawResult }
  | { readonly type: 'bug-started'; readonly name: string }
  | { readonly type: 'bug'; readonly name: string; readonly caught: boolean }
  | { readonly type: 'hunt-finished' }
  | { readonly type: 'reached'; readonly marks: readonly number[] }
  // The worker waits for a call to the adapter, and this is what came of the last one.
  | { readonly type: 'waiting'; readonly value?: unknown; readonly error?: string };

export interface AdapterCall {
  readonly name: string;
  readonly parameters: readonly unknown[];
}

/** In a run for coverage, the global that holds the set of marks that were reached. */
export const reachedKey = '__kataReached';

/** In a bug hunt, the global that holds the solution behind the adapter. */
export const solutionKey = 'kata.solution';
