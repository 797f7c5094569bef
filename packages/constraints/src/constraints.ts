import type { RuleName } from './rules.ts';
import { usualThresholds } from './usual-thresholds.ts';

/** What a round asks of the code. */
export interface Settings {
  /** Names from `constraintNames`. */
  readonly constraints: readonly string[];
  readonly thresholds?: {
    /** The most lines in a function, for `short-functions`. */
    readonly lines?: number;
    /** The most statements in a function, for `short-functions`. */
    readonly statements?: number;
    /** The most instance fields in a class, for `object-calisthenics`. */
    readonly fields?: number;
    /** The most lines in a file, for `object-calisthenics`. */
    readonly 'file-lines'?: number;
  };
  /** Comments that `no-comments` lets pass, with or without their `//` or `/*`. */
  readonly allowedComments?: readonly string[];
  /** Files that are test code whatever their names, by their paths in the workbench. */
  readonly setUpFiles?: readonly string[];
}

export interface Constraint {
  readonly rules: readonly RuleName[];
  readonly coversTests: boolean;
}

const onProduction = (...rules: RuleName[]): Constraint => ({
  rules: [...rules, 'no-exempt-import'],
  coversTests: false,
});

const noLoops: RuleName[] = ['no-loop-statement', 'no-for-each'];
const immutable: RuleName[] = ['no-let', 'no-var', 'no-assignment', 'no-mutator'];

const constraints = new Map<string, Constraint>(
  Object.entries({
    'no-conditionals': onProduction('no-branch'),
    'no-loops': onProduction(...noLoops),
    immutable: onProduction(...immutable),
    functional: onProduction(
      ...immutable,
      ...noLoops,
      'no-class',
      'no-this',
      'no-throw',
      'no-expression-statement',
      'no-void',
      'no-comma',
      'no-chance-or-clock',
    ),
    'no-primitives': onProduction('no-primitive-signature'),
    'tell-dont-ask': onProduction('no-answer', 'no-public-field'),
    'short-functions': onProduction('max-function-lines', 'max-statements', 'no-comma'),
    'one-indent': onProduction('no-nesting'),
    'object-calisthenics': onProduction(
      'no-nesting',
      'no-else',
      'no-primitive-signature',
      'one-dot',
      'max-file-lines',
      'max-fields',
      'no-accessor',
      'no-public-field',
    ),
    'no-arrays': onProduction('no-array'),
    'no-comments': { rules: ['no-comment'], coversTests: true },
  } satisfies Record<string, Constraint>),
);

/** Every constraint that the machine can check. */
export const constraintNames: readonly string[] = [...constraints.keys()];

export function constraintNamed(name: string): Constraint {
  const constraint = constraints.get(name);
  if (constraint) return constraint;
  throw new RangeError(`No constraint "${name}". Choose from: ${constraintNames.join(', ')}.`);
}

export function optionsFor(rule: RuleName, settings: Settings): unknown[] {
  const limit = (name: keyof typeof usualThresholds): number =>
    settings.thresholds?.[name] ?? usualThresholds[name];
  const options: Partial<Record<RuleName, unknown[]>> = {
    'max-function-lines': [
      { max: limit('lines'), skipBlankLines: true, skipComments: true, IIFEs: true },
    ],
    'max-statements': [limit('statements')],
    'max-fields': [limit('fields')],
    'max-file-lines': [limit('file-lines')],
    'no-comment': [{ allow: settings.allowedComments ?? [] }],
  };
  return options[rule] ?? [];
}
