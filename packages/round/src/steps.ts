import type { Color, RoundEvent, VerdictEvent, Violation } from './events.ts';
import { applyEvent, driver, type RoundState } from './round-state.ts';
import { takesTurns } from './templates/combine.ts';

/** Two snapshots of the history. Events of an earlier release name none. */
export interface Snapshots {
  readonly before?: string;
  readonly after?: string;
}

/** One change to the code, and what came of it. */
export interface Step extends Snapshots {
  readonly cause: 'save' | 'revert' | 'take-back';
  /** The time played until then. */
  readonly played: number;
  /** Who had the keyboard, in a round with turns. Nobody types a revert. */
  readonly turn?: string;
  /** Missing for a revert that was saved over before its tests had run. */
  readonly color?: Color;
  readonly problem?: VerdictEvent['problem'];
  readonly violations: readonly Violation[];
  readonly isRefactoring: boolean;
  /** The tests that it added, and that never failed in the round. */
  readonly neverFailed: readonly string[];
}

/** `isReworded` tells whether the code of two snapshots differs in more than its layout. */
export function stepsOf(
  start: RoundState,
  events: readonly RoundEvent[],
  isReworded: (snapshots: Snapshots) => boolean,
): Step[] {
  const steps: Step[] = [];
  const failed = new Set(events.flatMap((each) => (each.type === 'verdict' ? each.failing : [])));
  const violations = new Map(
    events.flatMap((each) => (each.type === 'violations' ? [[each.snapshot, each.found]] : [])),
  );
  const passed = new Set<string>();
  let state = start;
  /** The files that the next step starts from. */
  let before: string | undefined;
  /** The last verdict on code that ran. A typo on the way spoils no refactoring. */
  let last: VerdictEvent | undefined;

  for (const [index, event] of events.entries()) {
    const was = state;
    state = applyEvent(state, event);
    const { played } = state.clock;

    if (event.type === 'open') before = event.snapshot ?? before;

    if (event.type === 'rewrite' && isDone(event, events.slice(index))) {
      if (event.for !== 'tests-wrote') {
        const snapshots = { before: event.before, after: event.after };
        steps.push({ ...nothingFound, ...snapshots, cause: event.for, played });
        before = event.after;
      } else if (before === event.before) {
        before = event.after;
        if (last?.snapshot === event.before) last = { ...last, snapshot: event.after };
      }
    }

    if (event.type !== 'verdict') continue;
    const { color, problem, snapshot: after } = event;
    const outcome = { color, problem, violations: violations.get(after ?? '') ?? [] };
    const isChanged = (kind: keyof VerdictEvent['fingerprint']): boolean =>
      event.fingerprint[kind] !== (was.fingerprint ?? event.fingerprint)[kind];
    const isSave = isChanged('tests') || isChanged('production') || isChanged('adapter');
    const latest = steps.at(-1);

    if (isSave || (latest?.color && latest.color !== color)) {
      steps.push({
        ...outcome,
        before,
        after,
        cause: 'save',
        played,
        turn: takesTurns(was.rules) ? driver(was) : undefined,
        isRefactoring:
          last !== undefined &&
          staysGreen(last, event) &&
          isReworded({ before: last.snapshot, after }),
        neverFailed:
          isChanged('tests') && addsToPassing(last, event)
            ? event.passing.filter((name) => !passed.has(name) && !failed.has(name))
            : [],
      });
      before = after;
    } else if (latest && !latest.color) steps[steps.length - 1] = { ...latest, ...outcome };

    before ??= after;
    if (color !== 'broken') last = event;
    for (const name of event.passing) passed.add(name);
  }
  return steps;
}

const nothingFound = { violations: [], isRefactoring: false, neverFailed: [] };

function isDone({ for: type }: { for: string }, later: readonly RoundEvent[]): boolean {
  const end = later.find((event) => event.type === type);
  return end !== undefined && 'files' in end && end.files.length > 0;
}

/** With as many tests as before, and the same list of tests to write. */
const staysGreen = (before: VerdictEvent, after: VerdictEvent): boolean =>
  before.color === 'green' &&
  after.color === 'green' &&
  after.passing.length === before.passing.length &&
  String(after.todo ?? []) === String(before.todo ?? []) &&
  (['production', 'tests'] as const).some(
    (kind) => before.fingerprint[kind] !== after.fingerprint[kind],
  );

/** A failure may hide tests, as when a file does not load. A new name alone may be a renaming. */
const addsToPassing = (before: VerdictEvent | undefined, after: VerdictEvent): boolean =>
  before?.failing.length === 0 && after.passing.length > before.passing.length;
