import type { Color } from './events.ts';
import type { Referee } from './referee.ts';
import type { Threshold } from './threshold.ts';

/** What the rest of the kit may ask about a round. It never asks for a rhythm or mode by name. */
export interface Traits {
  readonly takesTurns?: boolean;
  readonly reverts?: boolean;
  /** Whether a verdict waits until the pair has called it. */
  readonly holdsVerdicts?: boolean;
  readonly keepsCode?: boolean;
  readonly hidesCounterexample?: boolean;
  readonly lawsSetVerdict?: boolean;
  /** Whether the tests run on the kata's own solution and on its planted bugs. */
  readonly huntsBugs?: boolean;
  readonly hasTwist?: boolean;
  /** Whether the pair is likely to write properties, and so gets a reminder of how. */
  readonly callsForProperties?: boolean;
  readonly isMob?: boolean;
  /** Whether the editor's suggestions stay on, and the rules are written down for a coding assistant. */
  readonly hasAssistant?: boolean;
  /** What the players are called until someone names them. */
  readonly names?: readonly string[];
  /** The threshold that `--step` sets. */
  readonly interval?: string;
  /** A folder of the kata whose files are laid over its starter. */
  readonly starterFolder?: string;
  /** Whether a project from `--from` stands in for that folder, and is the problem too. */
  readonly takesAnyCode?: boolean;
  /** Whether the starter's adapter already leads to code, so that the laws run before anyone edits it. */
  readonly startsWired?: boolean;
}

/** Two rhythms, modes or constraints that no round can have together. */
type Clash = readonly [one: string, other: string, why: string];

/** What the wording can draw on. */
export interface Situation<Values, State> {
  /** The referee's, if it is in the round. */
  readonly state: State | undefined;
  readonly thresholds: Values;
  readonly played: number;
  readonly nextDriver: string;
  /** Of the verdict that the pair sees. */
  readonly color?: Color;
  readonly onlyStarterFails?: boolean;
}

export interface Timer {
  readonly text: string;
  readonly isUrgent?: boolean;
}

/** All that there is to one rhythm or mode. `definitions.ts` lists them. */
export interface Definition<Values = object, State = unknown, Name = string, Field = string> {
  readonly name: Name;
  readonly traits?: Traits;
  readonly thresholds?: { readonly [Key in keyof Values]: Threshold<Values[Key]> };
  clashes?(thresholds: Values): readonly Clash[];

  referee?(thresholds: Values): Referee<State>;
  /** The field of the round's state that holds the referee's. */
  readonly field?: Field;
  /** The referee stands in for this rhythm's, and is only in rounds that have the rhythm. */
  readonly replaces?: string;

  /** What to do now, as in "Ada has the keyboard: make the test pass". */
  nextStep?(situation: Situation<Values, State>): string | undefined;
  /** What the pair must know from the start, such as when their code is taken back. */
  rule?(situation: Situation<Values, State>): string;
  /** A sentence about the latest verdict. */
  remark?(situation: Situation<Values, State>): string | undefined;
  timer?(situation: Situation<Values, State>): Timer;

  /** Whether a round that keeps the code keeps this mode too. */
  staysWithCode?(state: State | undefined): boolean;
  /** Whether its thresholds have no more to say in this round. */
  isOver?(state: State | undefined): boolean;
}

/** Only infers the types, from which those of the thresholds and the round's state are derived. */
export const define = <
  const Name extends string,
  Values = object,
  State = never,
  const Field extends string = never,
>(
  definition: Definition<Values, State, Name, Field>,
): Definition<Values, State, Name, Field> => definition;
