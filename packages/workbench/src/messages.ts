import type { LawResult } from '@kata/laws';
import type { Cause, RoundState, Rules } from '@kata/round';
import type { RoundRecap } from './store/recaps.ts';
import type { Advice, Files, LawsOutcome, Uncovered } from '@kata/toolchain';
import type { Verdict } from '@kata/toolchain';

export interface LawsMessage extends LawsOutcome {
  readonly type: 'laws';
}

export interface VerdictMessage {
  readonly type: 'verdict';
  readonly verdict: Verdict;
  /** The text of the files that were judged. */
  readonly files?: Files;
  /** Where the laws are the tests, the first open law that does not hold. */
  readonly law?: LawResult;
  /** Whether the only thing that fails is the starter's placeholder. */
  readonly onlyStarterFails?: boolean;
  /** Whether the pair picked which tests to run, so that no referee hears of it. */
  readonly isFiltered?: boolean;
}

/** Something for the pair to know. The screen, plain lines and JSON each show it their own way. */
export type Message =
  | VerdictMessage
  | Advice
  | LawsMessage
  | { readonly type: 'hunt'; readonly survivor?: string; readonly justCaught: readonly string[] }
  | { readonly type: 'coverage'; readonly uncovered: readonly Uncovered[] }
  | { readonly type: 'running'; readonly cause: Cause }
  | { readonly type: 'held' | 'handover' | 'rotate' | 'turn' | 'time-up' | 'closed' }
  | { readonly type: 'revert' | 'take-back'; readonly files: readonly string[] }
  // A step ran out, with nothing to revert.
  | { readonly type: 'ring' }
  | { readonly type: 'twist'; readonly card: string }
  | { readonly type: 'reset'; readonly recap?: RoundRecap; readonly isUndo: boolean }
  | { readonly type: 'notice'; readonly message: string; readonly brief?: boolean }
  // What the pair asked for with a key.
  | { readonly type: 'show-counterexample' | 'show-output' | 'show-verdict' | 'quit' }
  // After each tick and key, for whatever counts down or is being typed.
  | { readonly type: 'status' };

export interface RoundStatus {
  readonly kata: string;
  /** The test command, in a round of `--run`. */
  readonly run?: string;
  readonly rules: Rules;
  readonly state: RoundState;
}

/** How things stand. It comes with every message. */
export interface Status {
  readonly now: number;
  /** Missing when no round is open. */
  readonly round?: RoundStatus;
  /** The keys that do something. */
  readonly keys: readonly { readonly key: string; readonly label: string }[];
  /** A question that takes the keys' place, and as much of its answer as has been typed. */
  readonly prompt?: { readonly text: string; readonly typed: string };
}

export type Emit = (message: Message) => void;
