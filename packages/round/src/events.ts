import * as z from 'zod';

export const colorSchema = z.enum(['green', 'red', 'broken']);
const names = z.array(z.string());

/** A hash for each kind of file, which tells what a save changed without keeping any code. */
const fingerprint = z.object({ tests: z.string(), production: z.string(), adapter: z.string() });

/** The name under which the round's history keeps the workbench's files as they were. */
const snapshot = z.string().regex(/^[\da-f]+$/);

/** What a step of the replay says went wrong. It has a `name` if it is a test that fails. */
const problem = z.object({
  name: z.string().optional(),
  message: z.string(),
  diff: z.string().optional(),
  file: z.string().optional(),
  line: z.number().optional(),
});

const violation = z.object({
  constraint: z.string(),
  message: z.string(),
  file: z.string(),
  line: z.number(),
});

const event = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), at: z.number(), ...shape });

export const eventSchema = z.discriminatedUnion('type', [
  // The files that the pair's next change is measured against.
  event('open', { fingerprint, snapshot: snapshot.optional() }),
  event('names', { names }),
  event('until', { deadline: z.number() }),
  event('pause', {}),
  event('resume', {}),
  // The watcher started, or the laptop slept: nobody was watching before this.
  event('wake', {}),
  event('verdict', {
    color: colorSchema,
    // What called for it: the pair's save, a first look at the workbench, or the kit's own writes.
    cause: z.enum(['save', 'start', 'revert']),
    fingerprint,
    snapshot: snapshot.optional(),
    passing: names,
    // Without the starter's placeholder.
    failing: names,
    // Whether `failing` tells of code that is not written yet, and names no tests.
    isUnwritten: z.boolean().optional(),
    // The pair's list of tests to write.
    todo: names.optional(),
    problem: problem.optional(),
    // When the watcher noticed the save.
    savedAt: z.number().optional(),
  }),
  // The constraints that a snapshot breaks, which are known only after its verdict.
  event('violations', { snapshot, found: z.array(violation) }),
  // A verdict that is still held is called, in `predict`.
  event('predict', { color: colorSchema }),
  event('correct-turn', {}),
  event('rotate', {}),
  // The kit begins to change files. The event that it is `for` follows, with no files if that failed.
  event('rewrite', {
    for: z.enum(['revert', 'take-back', 'tests-wrote']),
    files: names,
    before: snapshot,
    after: snapshot,
  }),
  event('tests-wrote', { files: names, fingerprint }),
  event('revert', { files: names, fingerprint }),
  event('take-back', { files: names, fingerprint }),
  event('open-law', {}),
  event('catch', { bugs: names }),
  event('reveal', {}),
]);

/** Something that happened in a round. Ticks only ask the referees what is due, and are not stored. */
export type RoundEvent =
  z.infer<typeof eventSchema> | { readonly type: 'tick'; readonly at: number };
export type VerdictEvent = Extract<RoundEvent, { type: 'verdict' }>;
export type Cause = VerdictEvent['cause'];
export type Color = z.infer<typeof colorSchema>;
export type Violation = z.infer<typeof violation>;
export type Fingerprint = z.infer<typeof fingerprint>;
