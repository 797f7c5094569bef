import * as z from 'zod';
import {
  modeNames,
  rhythmNames,
  traitsOf,
  type Mode,
  type Rhythm,
  type Thresholds,
} from '../definitions.ts';
import { parseThreshold, thresholdsOf, thresholdsSchema, usualThresholds } from '../thresholds.ts';
import { bullets, section } from './card.ts';
import { refuseClashes, refuseDisagreement } from './clashes.ts';
import { headingsOf } from './headings.ts';
import type { Template } from './template.ts';

export const rulesSchema = z.object({
  templates: z.array(z.string()),
  rhythms: z.array(z.enum(rhythmNames)),
  modes: z.array(z.enum(modeNames)),
  constraints: z.array(z.string()),
  honor: z.array(z.string()),
  thresholds: thresholdsSchema,
  questions: z.array(z.string()),
});

/** What a round's templates add up to. */
export type Rules = z.infer<typeof rulesSchema>;

export const takesTurns = (rules: Rules): boolean => traitsOf(rules).takesTurns ?? false;

/** What templates are made of, whether or not they go together. */
export const partsOf = (
  templates: readonly Template[],
): Pick<Rules, 'rhythms' | 'modes' | 'constraints'> => ({
  rhythms: allOf<Rhythm>(templates, ({ rhythm }) => rhythm ?? []),
  modes: allOf<Mode>(templates, ({ mode }) => mode ?? []),
  constraints: allOf<string>(templates, ({ constraints }) => constraints),
});

/**
 * Adds templates up, or throws a `RoundError` that says why two clash. `changes` are the
 * facilitator's thresholds as typed, such as `{ lines: '8' }`.
 */
export function combine(
  templates: readonly Template[],
  changes: Readonly<Record<string, string>> = {},
): Rules {
  const parts = partsOf(templates);
  const allowed = thresholdsOf(Object.values(parts).flat());
  const changed = merged(
    Object.entries(changes).map(([name, text]) => parseThreshold(name, text, allowed)),
  );
  const thresholds = {
    ...usualThresholds,
    ...merged(templates.map((template) => template.thresholds)),
    ...changed,
  };

  refuseClashes(templates, thresholds);
  for (const name of allowed) if (!(name in changed)) refuseDisagreement(templates, name);
  return {
    ...parts,
    thresholds,
    templates: allOf(templates, ({ name }) => name),
    honor: allOf<string>(templates, ({ honor }) => honor),
    questions: allOf<string>(templates, (template) =>
      bullets(section(template.card, headingsOf(template).retrospective)),
    ),
  };
}

const merged = (all: readonly Partial<Thresholds>[]): Partial<Thresholds> =>
  all.reduce((sum, each) => ({ ...sum, ...each }), {});

const allOf = <Item>(
  templates: readonly Template[],
  pick: (template: Template) => Item | readonly Item[],
): Item[] => [...new Set(templates.flatMap(pick))];
