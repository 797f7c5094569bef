import { constraints } from './constraints.ts';
import type { Definition, Traits } from './definition.ts';
import { assistant } from './modes/assistant.ts';
import { bugHunt } from './modes/bug-hunt.ts';
import { counterexample } from './modes/counterexample.ts';
import { keepCode } from './modes/keep-code.ts';
import { legacy } from './modes/legacy.ts';
import { mob } from './modes/mob.ts';
import { propertyFirst } from './modes/property-first.ts';
import { twist } from './modes/twist.ts';
import { babySteps } from './rhythms/baby-steps.ts';
import { pingPong } from './rhythms/ping-pong.ts';
import { predict } from './rhythms/predict.ts';
import { rotation } from './rhythms/rotation.ts';
import { tcr } from './rhythms/tcr.ts';

// Where two of these set the same trait or word the next step, the later one wins.
const rhythms = [pingPong, rotation, babySteps, tcr, predict] as const;
const modes = [
  keepCode,
  counterexample,
  propertyFirst,
  bugHunt,
  legacy,
  twist,
  mob,
  assistant,
] as const;

export const rhythmNames = rhythms.map(({ name }) => name);
export const modeNames = modes.map(({ name }) => name);
export const definitions: readonly Definition[] = [...rhythms, ...modes, ...constraints];

export type Rhythm = (typeof rhythmNames)[number];
export type Mode = (typeof modeNames)[number];

/** The names of what a round or a template is made of. */
export interface Parts {
  readonly rhythms: readonly string[];
  readonly modes: readonly string[];
  readonly constraints: readonly string[];
}

export const definitionsOf = ({ rhythms, modes, constraints }: Parts): Definition[] =>
  definitions.filter(({ name }) => [...rhythms, ...modes, ...constraints].includes(name));

export const traitsOf = (parts: Parts): Traits =>
  definitionsOf(parts).reduce((all, { traits }) => ({ ...all, ...traits }), {});

type Listed = (typeof rhythms | typeof modes | typeof constraints)[number];

/** `A | B` as `A & B`. */
type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

type TypesOf<Each> =
  Each extends Definition<infer Values, infer State, string, infer Field extends string>
    ? { thresholds: Values; state: Readonly<Partial<Record<Field, State>>> }
    : never;

export type Thresholds = AllOf<TypesOf<Listed>['thresholds']>;

/** Each referee's state, under its field. A referee that is not in the round has none. */
export type RefereeStates = AllOf<TypesOf<Listed>['state']>;
