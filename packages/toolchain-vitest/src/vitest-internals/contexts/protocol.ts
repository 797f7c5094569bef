// What vitest's host and the process with the contexts say to each other, beside a worker's own messages.
import type { Order } from '../../jobs.ts';

/** The paths of the scripts that a context evaluates. */
interface Scripts {
  readonly inside: string;
  readonly fastCheck: string;
}

/** For each URL that a context can import, which part of which script it is. */
type Modules = Readonly<Record<string, 'vitest' | 'testApi' | 'chai' | 'fastCheck'>>;

export interface Setup {
  readonly scripts: Scripts;
  readonly modules: Modules;
}

/** A call of vitest's to its host, or the answer to one. */
export interface Rpc {
  readonly i: string;
  readonly m?: string;
  readonly a?: readonly unknown[];
  readonly r?: unknown;
  readonly e?: unknown;
}

export type ToContexts =
  | { readonly setup: Setup }
  | { readonly stock: { readonly count: number; readonly warmUp: Order } }
  /** `save` tells for how long the host's answers hold. */
  | { readonly order: Order; readonly save: number }
  | Rpc;

/** Says at once that the file needs a process, since what is left of it may never end. */
export const refusal = { refused: true };

/** All that a file had to tell vitest, or else that it needs a process. */
export type Outcome = { readonly told: readonly object[] } | { readonly needs: string };
