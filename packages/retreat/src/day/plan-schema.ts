import * as z from 'zod';
import { maxPeople } from '../roster/person.ts';
import { groupings, defaultPlan, defaultLunch, maxRounds } from './plan.ts';

// Every value arrives as text, so `08:30` and `no` mean what they say.

export const planVersion = 1;
const maxPages = 10;

const text = (wayOut: string) => z.string(wayOut).trim();
const word = (wayOut: string) => text(wayOut).toLowerCase();

function number(pattern: RegExp, min: number, max: number, wayOut: string) {
  return text(wayOut)
    .regex(pattern, wayOut)
    .transform((typed) => parseFloat(typed.replace(',', '.')))
    .refine((value) => value >= min && value <= max, wayOut);
}
const minutes = (min = 0) =>
  number(
    /^\d*[.,]?\d+ ?(m|mins?|minutes?)?$/i,
    min,
    600,
    'write a number of minutes up to 600, such as 45.',
  );
const count = (min: number, max: number) =>
  number(/^\d+$/, min, max, `write a whole number from ${min} to ${max}.`);

const start = word('write a time of day, such as 08:30.').transform((typed, context) => {
  const [, hours, minutes = 0, half] =
    /^(\d\d?)(?:[:.h]([0-5]\d)(?::00)?)? ?(am|pm)?$/.exec(typed) ?? [];
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours);
  if (!(hour < 24)) context.addIssue('write a time of day, such as 08:30.');
  return hour * 60 + Number(minutes);
});

/** A mapping in which a key's letter case does not matter, and an empty value is as good as none. */
function mapping<Shape extends z.ZodRawShape>(shape: Shape) {
  const tidy = (value: unknown): unknown =>
    typeof value !== 'object' || value === null || Array.isArray(value)
      ? value
      : Object.fromEntries(
          Object.entries(value)
            .filter(([, each]) => each !== '' && each !== null)
            .map(([key, each]) => [key.toLowerCase(), each]),
        );
  return z.preprocess(
    tidy,
    z.strictObject(shape, `the keys here are ${Object.keys(shape).join(', ')}.`),
  );
}

const noTemplate = 'name a template or several, such as "templates: ping-pong no-loops".';
const templates = z
  .union([z.string(), z.array(z.string())], noTemplate)
  .transform((names) =>
    [names]
      .flat()
      .join(' ')
      .toLowerCase()
      .split(/[\s,+]+/)
      .filter(Boolean),
  )
  .refine((names) => names.length > 0, noTemplate);

const round = z.preprocess(
  (value) => (typeof value === 'string' || Array.isArray(value) ? { templates: value } : value),
  mapping({
    templates,
    kata: word('name one kata.').optional(),
    minutes: minutes(0.01).optional(),
    pairs: word('name one way to pair.')
      .pipe(z.enum(groupings, `use one of ${groupings.join(', ')}.`))
      .optional(),
    size: count(2, maxPeople).optional(),
    twist: word('name one twist.').optional(),
    set: z
      .record(
        z.string(),
        text('a threshold has one value.'),
        'write thresholds as "set: { step: 90s }".',
      )
      .optional(),
  }),
);

const noPages = 'name a Markdown file or several, such as "welcome: [wifi.md, sponsor.md]".';
const pages = z
  .union([z.string(), z.array(z.string())], noPages)
  .transform((files) => [
    ...new Set([files].flat().flatMap((file) => file.split(/(?<=\.md)[\s,]+/i))),
  ])
  .refine((files) => files.length <= maxPages, `name at most ${maxPages} pages.`)
  .optional();

const defaults = defaultPlan.minutes;

export const planSchema = mapping({
  version: z
    .literal(String(planVersion), `this kit reads version ${planVersion}. Update the kit.`)
    .optional(),
  title: text('write the title on one line.')
    .max(80, 'shorten it to 80 letters.')
    .default(defaultPlan.title),
  start: start.default(defaultPlan.start),
  kata: word('name one kata.').default(defaultPlan.kata),
  locale: text('name one language, such as de.').optional(),
  pages: mapping({ welcome: pages, break: pages, closing: pages }).optional(),
  minutes: mapping({
    welcome: minutes().default(defaults.welcome),
    setup: minutes().default(defaults.setup),
    build: minutes(0.01).default(defaults.build),
    retrospective: minutes().default(defaults.retrospective),
    break: minutes().default(defaults.break),
    closing: minutes().default(defaults.closing),
  }).default(defaults),
  lunch: z
    .preprocess(
      (value) =>
        typeof value === 'string' && /^(no|none|false)$/i.test(value) ? undefined : value,
      mapping({
        after: count(1, maxRounds).default(defaultLunch.after),
        minutes: minutes().default(defaultLunch.minutes),
      }).optional(),
    )
    .optional(),
  rounds: z
    .array(round, 'list the rounds, each on a line that starts with "- ".')
    .min(1, 'list at least one round.')
    .max(maxRounds, `a day has at most ${maxRounds} rounds.`)
    .optional(),
});
