import * as z from 'zod';
import { plannedRoundSchema } from './plan.ts';

const roundChange = z.object({
  templates: z.array(z.string()).readonly().optional(),
  /** `null` leaves it to chance, whatever the plan says. */
  twist: z.string().nullish(),
  /** The kata that the twist was chosen for. */
  twistFor: z.string().optional(),
  minutes: z.number().optional(),
  isDropped: z.boolean().optional(),
});

const roundEntry = z.object({
  kind: z.literal('round'),
  id: z.string(),
  /** What the plan said when it was last followed. */
  planned: plannedRoundSchema.optional(),
  isAdded: z.boolean().optional(),
  /** What the facilitator has changed in the room. */
  change: roundChange.optional(),
  /** The line of an edited plan that the facilitator says it has become, or `null` for none. */
  answer: z.string().nullish(),
  /** Takes the place of its number in the plan, when chance picks its twist. */
  twistNumber: z.int().optional(),
});

const lunchEntry = z.object({
  kind: z.literal('lunch'),
  id: z.literal('lunch'),
  /** Its length in the plan, and as the facilitator has changed it. */
  planned: z.number().optional(),
  minutes: z.number().optional(),
});

export const entrySchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['welcome', 'closing']), id: z.string() }),
  roundEntry,
  lunchEntry,
]);

/** A part of the day. It keeps its id when others come, go or move. */
export type Entry = z.infer<typeof entrySchema>;
export type RoundEntry = z.infer<typeof roundEntry>;
export type LunchEntry = z.infer<typeof lunchEntry>;
export type RoundChange = z.infer<typeof roundChange>;

export const isRound = (entry: Entry): entry is RoundEntry => entry.kind === 'round';
export const isLunch = (entry: Entry): entry is LunchEntry => entry.kind === 'lunch';
export const isPlanned = (entry: Entry): entry is RoundEntry => isRound(entry) && !entry.isAdded;

/** A dropped round keeps its place, so that it can come back. */
export const withoutDropped = (entries: readonly Entry[]): Entry[] =>
  entries.filter((entry) => !(isRound(entry) && entry.change?.isDropped));

/** The rounds that were added, changed or dropped in the room. */
export const changedRounds = (entries: readonly Entry[]): RoundEntry[] =>
  entries.filter(isRound).filter((entry) => entry.isAdded ?? entry.change);

export const lunchMinutes = ({ minutes, planned }: LunchEntry): number => minutes ?? planned ?? 0;

/** The entries as the plan has them, without what was changed in the room. */
export const asPlanned = (entries: readonly Entry[]): Entry[] =>
  entries.flatMap((entry): Entry[] => {
    if (isLunch(entry)) return [{ ...entry, minutes: undefined }];
    if (!isRound(entry)) return [entry];
    const { kind, id, planned, twistNumber } = entry;
    return entry.isAdded ? [] : [{ kind, id, planned, twistNumber }];
  });
