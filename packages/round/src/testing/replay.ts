import type { Thresholds } from '../definitions.ts';
import type { Color, RoundEvent } from '../events.ts';
import type { Call } from '../referee.ts';
import { applyEvent, initialState, type RoundState } from '../round-state.ts';
import type { Rules } from '../templates/combine.ts';
import { usualThresholds } from '../thresholds.ts';
import { minute, second } from '../times.ts';

type Bare<Event> = Event extends RoundEvent ? Omit<Event, 'at' | 'fingerprint'> : never;

export interface Save {
  readonly changes?: readonly ('tests' | 'production')[];
  readonly passing?: readonly string[];
  readonly failing?: readonly string[];
  readonly color?: Color;
  readonly cause?: 'save' | 'start' | 'revert';
  readonly savedAt?: number;
  readonly isUnwritten?: boolean;
  readonly todo?: string[];
}

/** A round to play in a test, on a clock that moves only when told to. */
export class Replay {
  readonly start: RoundState;
  readonly events: RoundEvent[] = [];
  now = Date.UTC(2030, 0, 5, 9);
  #state: RoundState;
  #fingerprint = { tests: '', production: '', adapter: '' };

  constructor(
    rules: Partial<Omit<Rules, 'thresholds'>> & { thresholds?: Partial<Thresholds> } = {},
    minutes = 45,
  ) {
    const none = {
      templates: [],
      rhythms: [],
      modes: [],
      constraints: [],
      honor: [],
      questions: [],
    };
    this.start = initialState(
      { ...none, ...rules, thresholds: { ...usualThresholds, ...rules.thresholds } },
      minutes * minute,
    );
    this.#state = this.start;
    this.record({ type: 'open' });
  }

  get state(): RoundState {
    return applyEvent(this.#state, { type: 'tick', at: this.now });
  }

  /** Returns what the event calls for. */
  record(bare: Bare<RoundEvent>): Call['type'][] {
    const event = { ...bare, at: this.now, fingerprint: this.#fingerprint };
    this.events.push(event);
    this.#state = applyEvent(this.#state, event);
    return this.#state.calls.map(({ type }) => type);
  }

  save({
    changes = ['production'],
    passing = [],
    failing = [],
    color,
    cause = 'save',
    ...rest
  }: Save): Call['type'][] {
    for (const kind of changes)
      this.#fingerprint = { ...this.#fingerprint, [kind]: String(this.events.length) };
    color ??= failing.length > 0 ? 'red' : 'green';
    return this.record({
      type: 'verdict',
      color,
      cause,
      ...rest,
      passing: [...passing],
      failing: [...failing],
    });
  }

  /** Returns what is due afterward. */
  wait(seconds: number): Call['type'][] {
    this.now += seconds * second;
    return this.state.calls.map(({ type }) => type);
  }
}
