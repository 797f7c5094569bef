import { second } from '@kata/round';
import type { LawsMessage, Message, RoundRecap, VerdictMessage } from '@kata/workbench';

/** The messages that are still worth showing. */
export interface ScreenState {
  readonly verdict?: VerdictMessage;
  /** How many verdicts the round has had. A green after a green would otherwise show no change. */
  readonly runs: number;
  readonly runningSince?: number;
  readonly held?: boolean;
  /** About the latest verdict only. */
  readonly advice: readonly Message[];
  /** Shown above the details, until the pair's next change or the given time. */
  readonly banner?: { readonly message: Message; readonly until: number };
  readonly notice?: { readonly message: Message; readonly until: number };
  /** Shown in place of the details, until the pair's next change. */
  readonly spotlight?: Message;
  /** Of the last round. Shown below the details, until the pair's next change. */
  readonly recap?: RoundRecap;
}

export const emptyScreen: ScreenState = { runs: 0, advice: [] };

export const lawsOn = ({ advice }: ScreenState): LawsMessage | undefined =>
  advice.find((message) => message.type === 'laws');

/** A fault that keeps the tests from running is their verdict, and need not be said twice. */
export const noticeOn = ({ notice, verdict }: ScreenState): ScreenState['notice'] =>
  notice?.message.type === 'notice' && notice.message.message === verdict?.verdict.breakage?.message
    ? undefined
    : notice;

export function applyMessage(state: ScreenState, message: Message, now: number): ScreenState {
  switch (message.type) {
    case 'running':
      return message.cause === 'save'
        ? { ...withoutStale(state), runningSince: now }
        : { ...state, runningSince: now };
    case 'held':
      return { ...state, held: true, runningSince: undefined };
    case 'verdict':
      return {
        ...state,
        verdict: message,
        runs: state.runs + 1,
        held: false,
        runningSince: undefined,
        advice: [],
      };
    case 'constraints':
    case 'types':
    case 'laws':
    case 'hunt':
    case 'coverage':
      return { ...state, advice: [...state.advice, message] };
    case 'reset':
      return {
        ...emptyScreen,
        recap: message.recap,
        banner: { message, until: Infinity },
      };
    case 'closed':
      return { ...emptyScreen, banner: { message, until: Infinity } };
    case 'twist':
      return { ...state, spotlight: message };
    case 'show-verdict':
      return withoutStale(state);
    case 'show-counterexample':
    case 'show-output':
      return { ...state, spotlight: state.spotlight?.type === message.type ? undefined : message };
    case 'revert':
    case 'take-back':
      return { ...state, banner: { message, until: Infinity } };
    case 'rotate':
    case 'ring':
      return { ...state, banner: { message, until: now + 20 * second } };
    case 'notice':
      return { ...state, notice: { message, until: message.brief ? now + 5 * second : Infinity } };
    default:
      return state;
  }
}

const withoutStale = (state: ScreenState): ScreenState => ({
  ...state,
  spotlight: undefined,
  recap: undefined,
  banner: state.banner?.message.type === 'rotate' ? state.banner : undefined,
  notice: undefined,
});
