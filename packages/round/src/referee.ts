import type { Fingerprint, RoundEvent } from './events.ts';

/** An event, as a referee sees it. */
export type RefereeEvent = RoundEvent & {
  /** The time played so far. It stands still in a pause, and so does every timer. */
  readonly played: number;
  /** In a pause and when time is up, a referee keeps track but calls nothing. */
  readonly stopped: boolean;
  /** The kinds of file that the pair changed since the last verdict. */
  readonly changed: readonly (keyof Fingerprint)[];
};

export type RevertScope = 'production' | 'everything';

/** What a referee wants done. A call that a tick brings repeats until its event says it is done. */
export type Call =
  | { readonly type: 'handover' }
  | { readonly type: 'cancel-handover' }
  | { readonly type: 'rotate' }
  | { readonly type: 'reveal' }
  // With `rings`, the pair hears of it even if there is nothing to take back.
  | { readonly type: 'revert'; readonly scope: RevertScope; readonly rings?: boolean };

export interface Judgment<State> {
  readonly state: State;
  readonly calls: readonly Call[];
}

/** A pure function of events. It knows no clock, file or terminal. */
export interface Referee<State> {
  readonly start: State;
  judge(state: State, event: RefereeEvent): Judgment<State>;
}

export const noCalls = <State>(state: State): Judgment<State> => ({ state, calls: [] });

/** Makes the call on a tick at or after the time it is due. */
export function whenDue<State>(
  state: State,
  { type, stopped, played }: RefereeEvent,
  due: number | undefined,
  call: Call,
): Judgment<State> {
  const isDue = type === 'tick' && !stopped && due !== undefined && played >= due;
  return { state, calls: isDue ? [call] : [] };
}
