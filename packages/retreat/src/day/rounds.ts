import { isPlanned, isRound, withoutDropped, type Entry } from './entries.ts';
import type { Plan, PlannedRound } from './plan.ts';

/** What the day needs to know about a template. */
export interface TemplateTraits {
  readonly name: string;
  /** Its round carries on from the code of the round before. */
  readonly keepsCode: boolean;
  readonly hasTwist: boolean;
  readonly isMob: boolean;
  readonly takes: (threshold: string, value: string) => boolean;
}

/** A round with nothing left open but its twist. */
export interface Round extends Required<Omit<PlannedRound, 'twist'>> {
  readonly id: string;
  /** Its place among the day's rounds, from 1. */
  readonly number: number;
  /** With the day's seed, it picks a twist by chance. Changes to other rounds leave it alone. */
  readonly twistNumber: number;
  readonly keepsCode: boolean;
  readonly hasTwist: boolean;
  readonly isMob: boolean;
  readonly twist?: string;
}

const defaultMobSize = 4;
const addedRound: PlannedRound = { templates: ['free'] };

/** With no entries, these are the plan's rounds as it is written. */
export function roundsOf(
  plan: Plan,
  known: readonly TemplateTraits[],
  entries: readonly Entry[] = plan.rounds.map((planned) => ({ kind: 'round', id: '', planned })),
): Round[] {
  const traitsOf = ({ templates }: PlannedRound): TemplateTraits[] =>
    known.filter(({ name }) => templates.includes(name.toLowerCase()));

  const inPlan = entries.filter(isPlanned);
  const played = withoutDropped(entries).filter(isRound);
  return played.reduce<Round[]>((earlier, entry, index) => {
    const {
      id,
      planned: original = addedRound,
      change: { templates, minutes, ...change } = {},
    } = entry;
    const planned = templates ? withTemplates(original, templates, traitsOf) : original;
    const any = (trait: 'keepsCode' | 'hasTwist' | 'isMob'): boolean =>
      traitsOf(planned).some((each) => each[trait]);
    const inherited = any('keepsCode') ? earlier.at(-1) : undefined;
    const keepsGroups = inherited && !planned.size && (inherited.size > 2 || !any('isMob'));
    const pairs = planned.pairs ?? (keepsGroups ? 'same' : 'fresh');
    const keptSize = pairs === 'same' ? earlier.at(-1)?.size : undefined;
    const kata = inherited?.kata ?? planned.kata ?? plan.kata;
    const { twist = original.twist } = (change.twistFor ?? kata) === kata ? change : {};
    return earlier.concat({
      id,
      number: index + 1,
      twistNumber: entry.twistNumber ?? (inPlan.indexOf(entry) + 1 || Number(id)),
      templates: planned.templates,
      kata,
      minutes: minutes ?? planned.minutes ?? plan.minutes.build,
      pairs,
      size: keptSize ?? planned.size ?? (any('isMob') ? defaultMobSize : 2),
      set: planned.set ?? {},
      keepsCode: any('keepsCode'),
      hasTwist: any('hasTwist'),
      isMob: any('isMob'),
      twist: templates && !any('hasTwist') ? undefined : (twist ?? undefined),
    });
  }, []);
}

/** A size or a threshold that was meant for the old templates goes with them. */
function withTemplates(
  original: PlannedRound,
  templates: readonly string[],
  traitsOf: (round: PlannedRound) => TemplateTraits[],
): PlannedRound {
  const changed = { ...original, templates };
  const isMob = (round: PlannedRound): boolean => traitsOf(round).some((each) => each.isMob);
  const isTaken = (entry: [string, string]): boolean =>
    traitsOf(changed).some(({ takes }) => takes(...entry));
  return {
    ...changed,
    size: isMob(original) === isMob(changed) ? original.size : undefined,
    set: Object.fromEntries(Object.entries(original.set ?? {}).filter(isTaken)),
  };
}
