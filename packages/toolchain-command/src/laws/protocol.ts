import type { MessagePort } from 'node:worker_threads';
import type { LawResult } from '@kata/laws';
import type { LawsRequest } from '@kata/toolchain';

/** A host's answer to `load`. */
export interface Exports {
  readonly functions: readonly string[];
  readonly values: Readonly<Record<string, unknown>>;
}

/** A host's answer to a call. `arguments` are as the function left them. */
export type Answer =
  { readonly value: unknown; readonly arguments?: readonly unknown[] } | { readonly error: string };

/** What the thread that checks the laws is started with. */
export interface LawsJob extends LawsRequest {
  /** The URL of the kata's bundle. */
  readonly kata: string;
  readonly exports: Exports;
  readonly timeout: number;
  /** Answers arrive here, and `bell` is then set to 1. */
  readonly answers: MessagePort;
  readonly bell: Int32Array;
}

/** What that thread says: the name and arguments of a call, or a law's result. */
export type LawsNote = { readonly call: readonly unknown[] } | { readonly result: LawResult };
