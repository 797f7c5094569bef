import * as z from 'zod';

/** How a round's groups come about: `same` keeps those of the round before. */
export const groupings = ['ends', 'fresh', 'same'] as const;

export const plannedRoundSchema = z.object({
  templates: z.array(z.string()).readonly(),
  kata: z.string().optional(),
  minutes: z.number().optional(),
  pairs: z.enum(groupings).optional(),
  size: z.int().optional(),
  twist: z.string().optional(),
  /** Thresholds as typed, such as `{ step: '90s' }`. */
  set: z.record(z.string(), z.string()).optional(),
});

/** What a round leaves out follows from its templates and from the plan. */
export type PlannedRound = z.infer<typeof plannedRoundSchema>;

/** The host's own Markdown files, by when they go on the wall. */
export type Pages = Readonly<Partial<Record<'welcome' | 'break' | 'closing', readonly string[]>>>;

export interface Plan {
  readonly title: string;
  /** Minutes since midnight. */
  readonly start: number;
  readonly kata: string;
  /** The language of what guests read, as typed. */
  readonly locale?: string;
  readonly pages?: Pages;
  readonly minutes: Readonly<
    Record<'welcome' | 'setup' | 'build' | 'retrospective' | 'break' | 'closing', number>
  >;
  readonly lunch?: { readonly after: number; readonly minutes: number };
  readonly rounds: readonly PlannedRound[];
}

const rounds = (...later: readonly string[]): PlannedRound[] => [
  { templates: ['free'], pairs: 'ends' },
  ...later.map((templates) => ({ templates: templates.split(' ') })),
];

export const maxRounds = 20;

export const defaultLunch = { after: 3, minutes: 90 };

export const defaultPlan: Plan = {
  title: 'Coderetreat',
  start: 8 * 60 + 30,
  kata: 'life',
  minutes: { welcome: 45, setup: 5, build: 45, retrospective: 10, break: 5, closing: 45 },
  lunch: defaultLunch,
  rounds: rounds('ping-pong', 'baby-steps', 'ping-pong no-conditionals', 'mob functional'),
};

export const presets: ReadonlyMap<string, Plan> = new Map([
  ['five-round', defaultPlan],
  [
    'six-round',
    {
      ...defaultPlan,
      minutes: { ...defaultPlan.minutes, welcome: 30, closing: 30 },
      lunch: { after: 3, minutes: 65 },
      rounds: rounds(
        'ping-pong',
        'baby-steps',
        'ping-pong no-conditionals',
        'code-swap',
        'mob functional',
      ),
    },
  ],
  [
    'half-day',
    {
      ...defaultPlan,
      start: 9 * 60,
      minutes: { ...defaultPlan.minutes, welcome: 25, closing: 20 },
      lunch: undefined,
      rounds: rounds('ping-pong', 'baby-steps'),
    },
  ],
]);

const day = 24 * 60;

/** Minutes since midnight, as `08:30`. */
export const timeOfDay = (minutes: number): string =>
  [Math.floor(Math.round(minutes + day) / 60) % 24, Math.round(minutes + day) % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
