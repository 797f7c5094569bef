import * as z from 'zod';
import { methods } from '../pairing/draw.ts';
import type { Random } from '../pairing/random.ts';
import { rosterChoicesSchema } from '../roster/choices.ts';
import { clockSchema } from './clock.ts';
import { asPlanned, entrySchema } from './entries.ts';

const guestSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** In the roster's file. */
  isListed: z.boolean().optional(),
  /** Added in the room. Someone who is neither has left, and is kept for their past groups. */
  isTyped: z.boolean().optional(),
  isAbsent: z.boolean().optional(),
  /** Of someone who was typed in: their laptop, and the left-out row that they were seated from. */
  laptop: z.boolean().optional(),
  row: z.string().optional(),
  /** The id of someone who has left the roster, and may be this person under another name. */
  mayBe: z.string().optional(),
});

const seating = {
  groups: z.array(z.array(z.string()).readonly()).readonly(),
  numbers: z.array(z.int()).readonly().optional(),
};

/** What the facilitator's actions change, and so what an undo brings back. */
export const dayStateSchema = z.object({
  /** The id of the slide where the day is. */
  slide: z.string(),
  /** When the day came to a slide, by its id. */
  reached: z.record(z.string(), z.number()),
  /** By the id of their slide. */
  clocks: z.record(z.string(), clockSchema),
  /** Until the day first follows a plan, it has no welcome, and may have no entries at all. */
  entries: z.array(entrySchema),
  guests: z.array(guestSchema),
  /** By the id of their round. One with no entry was drawn by `kata:pairs`, beyond the plan. */
  draws: z.record(
    z.string(),
    z.object({
      by: z.enum(methods),
      size: z.int().min(2),
      ...seating,
      earlier: z.array(z.object(seating)).readonly().optional(),
    }),
  ),
});

const person = z.object({
  name: z.string(),
  years: z.number().optional(),
  laptop: z.boolean().optional(),
  language: z.string().optional(),
});

export const retreatSchema = dayStateSchema.extend({
  /** Where the roster and the plan were last read from. */
  files: z.object({ roster: z.string().optional(), plan: z.string().optional() }),
  /** The plan as last read, in YAML. It stands in while its file has a mistake. */
  lastPlan: z.string().optional(),
  /** The facilitator's choice. It holds until the plan's own `locale` is no longer `over`. */
  locale: z.object({ chosen: z.string(), over: z.string().optional() }).optional(),
  /** The roster as last read. */
  people: z.array(person).readonly(),
  leftOut: z
    .array(z.object({ row: z.int(), reason: z.string(), person }))
    .readonly()
    .optional(),
  /** What the facilitator has said about how rosters are read. */
  rosterChoices: rosterChoicesSchema.optional(),
  /** What the wall shows while that is not where the day is, and since when. */
  look: z.object({ slide: z.string(), at: z.number() }).optional(),
  showsTime: z.boolean(),
  /** Chooses the twists that are left to chance. It outlasts the day, as printed cards do. */
  seed: z.int().min(0),
  /** No id is given out twice, not even after an undo. */
  lastIds: z.object({ round: z.int(), guest: z.int(), step: z.int() }),
  /** The day before each of the latest actions, oldest first. */
  history: z.array(z.object({ id: z.string(), label: z.string(), day: dayStateSchema })),
});

export type StoredGuest = z.infer<typeof guestSchema>;
export type DayState = z.infer<typeof dayStateSchema>;

/** The facilitator's day. Its fields are the keys of the stored file. */
export type Retreat = z.infer<typeof retreatSchema>;

/** A day on which nothing has happened yet. Of the day before, what its files said carries over. */
export const newDay = (random: Random, before?: Retreat): Retreat => ({
  files: {},
  people: [],
  seed: Math.floor(random() * 1e9),
  lastIds: { round: 0, guest: 0, step: 0 },
  ...before,
  slide: 'welcome',
  reached: {},
  clocks: {},
  entries: asPlanned(before?.entries ?? []),
  guests: (before?.guests ?? []).flatMap(({ id, name, isListed }) =>
    isListed ? { id, name, isListed } : [],
  ),
  draws: {},
  look: undefined,
  showsTime: false,
  history: [],
});

/** Gives out ids, and notes in the retreat that they are taken. */
export function newIds(
  retreat: Retreat,
  kind: keyof Retreat['lastIds'],
): { next: () => string; taken: () => Pick<Retreat, 'lastIds'> } {
  let last = retreat.lastIds[kind];
  return {
    next: () => String(++last),
    taken: () => ({ lastIds: { ...retreat.lastIds, [kind]: last } }),
  };
}
