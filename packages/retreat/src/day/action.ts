import * as z from 'zod';

const id = z.string();
const [slide, round, guest] = [id, id, id];
const minutes = z.number().positive().max(600);
const groups = z.array(z.array(guest).readonly()).readonly();
const endsAt = z.number().optional();

const action = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

/**
 * Each names its target by id. One that would do more if it came twice also says how its target
 * looked, in `from`, `endsAt`, `groups`, `before` or `step`, and does nothing once that has changed.
 */
export const actionSchema = z.discriminatedUnion('type', [
  action('next', { from: slide }),
  action('back', { from: slide }),
  // `go` moves the day, and `look` only shows a slide. With none, it returns.
  action('go', { slide }),
  action('look', { slide: slide.optional() }),

  action('pause', { slide }),
  action('resume', { slide }),
  action('restart-clock', { slide, endsAt }),
  action('extend', { slide, endsAt, minutes: z.int().min(-60).max(60) }),
  action('show-time', { slide, shown: z.boolean() }),

  action('templates', { round, templates: z.array(z.string()).min(1).readonly() }),
  action('twist', { round, twist: z.string().nullable() }),
  action('minutes', { round, minutes }),
  action('drop-round', { round }),
  action('restore-round', { round }),
  action('add-round', { after: id, before: id }),
  action('lunch', { minutes: minutes.optional() }),
  // Which of the edited plan's rounds this one has become, if any.
  action('same-round', { round, as: z.string().nullable() }),

  action('redraw', { round, groups }),
  action('swap', { round, groups, guests: z.tuple([guest, guest]) }),
  action('reseat', { round }),

  action('presence', { guest, isPresent: z.boolean() }),
  action('walk-in', { names: z.string(), hasLaptop: z.boolean().optional() }),
  action('rename', { guest, to: z.string() }),
  action('remove', { guest }),
  action('laptop', { guest, hasLaptop: z.boolean() }),
  action('same-person', { guest, isSame: z.boolean() }),

  action('locale', { locale: z.string() }),
  action('new-day', {}),
  action('undo', { step: id }),
]);

/** Something that the facilitator does in the room. */
export type Action = z.infer<typeof actionSchema>;
