import type { Catalog } from '@kata/catalog';
import {
  combine,
  fitTwist,
  modesOfTheCode,
  parseMinutes,
  parseNames,
  parseUntil,
  partsOf,
  traitsOf,
  type Template,
} from '@kata/round';
import { BadInput } from '@kata/store';
import type { Language } from '../store/language.ts';
import type { Round } from '../store/rounds.ts';
import type { Workbench } from '../workbench.ts';
import { chooseKata } from './choose-kata.ts';
import { chooseLanguage, nameOf, typedLanguage, type LanguageOptions } from './choose-language.ts';
import { onHonor } from './on-honor.ts';
import type { OpenRound } from './open-round.ts';
import { findProject } from './find-project.ts';
import { starter } from './starter.ts';
import { toolchainOf } from './toolchain-of.ts';

/** The options of `kata:new`, as typed. */
export interface NewRoundOptions extends LanguageOptions {
  readonly kata?: string;
  readonly pair?: string;
  readonly minutes?: string;
  readonly until?: string;
  readonly step?: string;
  readonly set?: readonly string[];
  readonly twist?: string;
  readonly locale?: string;
}

export interface PreparedRound extends Omit<Round, 'id' | 'seed'> {
  readonly names?: readonly string[];
  readonly until?: number;
  /** Whether it goes on with the code that is in the workbench. */
  readonly keepsCode?: boolean;
  /** The folder of `--from`, to copy. */
  readonly project?: string;
  /** What the laptop is to remember. */
  readonly typed?: Language;
  /** What the pair should know about the way in which it was opened. */
  readonly notes?: readonly string[];
}

/** Checks all the input, and changes nothing. */
export async function prepareRound(
  inEnglish: Workbench,
  templateNames: readonly string[],
  options: NewRoundOptions,
  before?: OpenRound,
): Promise<PreparedRound> {
  const locale =
    options.locale === undefined ? undefined : inEnglish.catalog.locales.find(options.locale);
  const workbench = { ...inEnglish, catalog: inEnglish.catalog.in(locale) };
  const { catalog, clock } = workbench;
  const names = options.pair === undefined ? undefined : parseNames(options.pair);
  const templates = findTemplates(catalog, templateNames);
  const length = parseMinutes(options.minutes ?? '45');
  const until = options.until === undefined ? undefined : parseUntil(options.until, clock.now());
  const combined = combine(templates, thresholdChanges(templates, options));
  const typed = typedLanguage(workbench, options);
  const from = options.from === undefined ? undefined : findProject(workbench, options.from);
  // A folder takes the place of the code that would be kept, unless it only comes with a command.
  const keepsCode = traitsOf(combined).keepsCode && (!from || typed?.command !== undefined);
  const kept = keepsCode ? before : undefined;
  const rules = {
    ...combined,
    modes: [...new Set([...combined.modes, ...(kept ? modesOfTheCode(kept.state) : [])])],
    thresholds: fitTwist(combined.thresholds, until ? until - clock.now() : length),
  };
  const kata = await chooseKata(catalog, {
    typed: options.kata,
    from,
    templates,
    kept: kept?.round,
  });

  const { hasTwist } = traitsOf(rules);
  if (options.twist !== undefined && !hasTwist)
    throw new BadInput(
      '--twist needs the template "twist". Add the template, or leave the option out.',
    );
  const wanted = kept?.state.revealed ? kept.round.twist : options.twist;
  const twist = hasTwist ? await catalog.twists.find(kata.name, wanted) : undefined;

  const { note, ...chosen } = await chooseLanguage(workbench, {
    typed,
    from,
    kata,
    rules,
    kept: kept?.round,
  });
  const toolchain = await toolchainOf(workbench, chosen);
  await toolchain.requireInstalled?.();

  const files = await starter(workbench, { ...chosen, kata, rules, toolchain }, templates);
  const unchecked = rules.constraints.filter(
    (name) => toolchain.checks?.(name, new Map(Object.entries(files.starter))) === false,
  );
  const honorNote = `The kit cannot check ${unchecked.join(' or ')} in ${nameOf(chosen)}, so that is on your honor.`;
  return {
    ...chosen,
    kata: kata.name,
    isOwnProblem: kata.folder ? undefined : true,
    locale,
    keepsCode,
    typed,
    notes: [...(note ? [note] : []), ...(unchecked.length > 0 ? [honorNote] : [])],
    rules: onHonor(rules, unchecked, templates),
    length,
    until,
    names,
    twist,
    ...files,
  };
}

function findTemplates({ templates }: Catalog, typed: readonly string[]): Template[] {
  const names = typed.flatMap((name) => name.split(/[,+]/)).filter(Boolean);
  const found = names.map((name) => templates.find(name));
  return [...new Map(found.map((template) => [template.name, template])).values()];
}

function thresholdChanges(
  templates: readonly Template[],
  { step, set = [] }: NewRoundOptions,
): Record<string, string> {
  const changes = Object.fromEntries(set.map(splitSetting));
  if (step === undefined) return changes;
  const { interval } = traitsOf(partsOf(templates));
  if (interval) return { ...changes, [interval]: step };
  throw new BadInput(
    '--step needs a template with a timer, such as baby-steps or mob. Add one, or leave the option out.',
  );
}

function splitSetting(setting: string): [string, string] {
  const [, name, value] = /^([^=]+)=(.*)$/.exec(setting) ?? [];
  if (name !== undefined && value !== undefined) return [name, value];
  throw new BadInput(
    `"${setting}" is not a setting: write it as name=value, such as --set lines=8.`,
  );
}
