import { usualThresholds as usual } from '@kata/constraints/usual-thresholds';
import { define } from './definition.ts';
import { count } from './threshold.ts';

/** The plugin's own list takes a second to load, so a test keeps this one in step with it. */
export const constraintNames = [
  'no-conditionals',
  'no-loops',
  'immutable',
  'functional',
  'no-primitives',
  'tell-dont-ask',
  'short-functions',
  'one-indent',
  'object-calisthenics',
  'no-arrays',
  'no-comments',
] as const;

/** The constraints that have a threshold or a clash. */
export const constraints = [
  define({
    name: 'short-functions',
    thresholds: { lines: count(usual.lines), statements: count(usual.statements) },
  }),
  define({
    name: 'object-calisthenics',
    thresholds: { fields: count(usual.fields), 'file-lines': count(usual['file-lines']) },
  }),
  define({
    name: 'functional',
    clashes: () => [
      [
        'functional',
        'tell-dont-ask',
        'in one a function can only return and in the other it never may',
      ],
    ],
  }),
] as const;
