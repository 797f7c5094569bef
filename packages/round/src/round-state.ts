import { advance, newClock, phase, type Clock } from './clock.ts';
import type { Definition } from './definition.ts';
import { definitionsOf, traitsOf, type Mode, type RefereeStates } from './definitions.ts';
import type { Color, Fingerprint, RoundEvent } from './events.ts';
import type { Call, RefereeEvent } from './referee.ts';
import type { Rules } from './templates/combine.ts';

/** Where a round stands after its events so far. */
export interface RoundState extends RefereeStates {
  readonly rules: Rules;
  readonly clock: Clock;
  readonly names: readonly string[];
  /** How often the keyboard has moved on, corrections included. */
  readonly moves: number;
  readonly handovers: number;
  readonly openLaws: number;
  readonly fingerprint?: Fingerprint;
  /** Of the latest verdict, unless a law has opened since. */
  readonly color?: Color;
  /** Whether the pair has changed anything yet. */
  readonly begun: boolean;
  /** What the latest event calls for. */
  readonly calls: readonly Call[];
}

export function initialState(rules: Rules, length: number): RoundState {
  return {
    rules,
    clock: newClock(length),
    names: traitsOf(rules).names ?? ['A', 'B'],
    moves: 0,
    handovers: 0,
    openLaws: 1,
    begun: false,
    calls: [],
  };
}

/** Who has the keyboard, or will have it some turns from now. */
export const driver = ({ names, moves }: RoundState, turnsAhead = 0): string =>
  names[(moves + turnsAhead) % names.length] ?? '';

export function applyEvent(before: RoundState, event: RoundEvent): RoundState {
  const changed = changesIn(event, before.fingerprint);
  const clock = advance(before.clock, event, changed.length > 0);
  const stopped = phase(clock) === 'paused' || phase(clock) === 'time-up';
  const judged = consultReferees(
    { ...before, clock, begun: before.begun || changed.length > 0 },
    { ...event, changed, stopped, played: clock.played },
  );
  return note(judged.calls.reduce(answer, judged), event);
}

export const refereeState = (state: RoundState, { field }: Definition): unknown =>
  field && state[field as keyof RefereeStates];

/** Code that is kept makes sense only under the requirements that it was written for. */
export const modesOfTheCode = (state: RoundState): Mode[] =>
  definitionsOf(state.rules)
    .filter((definition) => definition.staysWithCode?.(refereeState(state, definition)))
    .map(({ name }) => name as Mode);

function changesIn(event: RoundEvent, last: Fingerprint | undefined): RefereeEvent['changed'] {
  if (event.type !== 'verdict' || !last) return [];
  return (['tests', 'production', 'adapter'] as const).filter(
    (kind) => event.fingerprint[kind] !== last[kind],
  );
}

function consultReferees(before: RoundState, event: RefereeEvent): RoundState {
  return refereed(before.rules).reduce<RoundState>(
    (state, definition) => {
      const referee = definition.referee?.(before.rules.thresholds);
      if (!referee || !definition.field) return state;
      const judgment = referee.judge(refereeState(state, definition) ?? referee.start, event);
      const calls = [...state.calls, ...judgment.calls];
      return { ...state, [definition.field]: judgment.state, calls };
    },
    { ...before, calls: [] },
  );
}

function refereed(rules: Rules): Definition[] {
  const all = definitionsOf(rules);
  const isReplaced = (name: string): boolean => all.some(({ replaces }) => replaces === name);
  return all.filter(({ name, replaces }) =>
    replaces ? all.some((other) => other.name === replaces) : !isReplaced(name),
  );
}

/** The other calls need something done, and come back as events. */
function answer(state: RoundState, { type }: Call): RoundState {
  if (type === 'handover') return handOver(state, 1);
  return type === 'cancel-handover' ? handOver(state, -1) : state;
}

const handOver = (state: RoundState, turns: number): RoundState => ({
  ...state,
  // New names start the count again, and may come between a handover and its cancellation.
  moves: Math.max(0, state.moves + turns),
  handovers: state.handovers + turns,
});

function note(state: RoundState, event: RoundEvent): RoundState {
  switch (event.type) {
    case 'verdict':
      return { ...state, fingerprint: event.fingerprint, color: event.color };
    case 'open':
    case 'tests-wrote':
    case 'revert':
    case 'take-back':
      return { ...state, fingerprint: event.fingerprint };
    case 'names':
      return { ...state, names: event.names, moves: 0 };
    case 'rotate':
      return handOver(state, 1);
    case 'correct-turn':
      return { ...state, moves: state.moves + 1 };
    case 'open-law':
      return { ...state, openLaws: state.openLaws + 1, color: undefined };
    default:
      return state;
  }
}
