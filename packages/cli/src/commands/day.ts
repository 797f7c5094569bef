import { existsSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import {
  changedRounds,
  describeForecast,
  forecast,
  presets,
  RetreatError,
  writePlan,
  type Plan,
  type Round,
  type Slot,
} from '@kata/retreat';
import { readDay, StoredRetreat } from '@kata/room';
import { BadInput } from '@kata/store';
import { Command } from 'commander';
import { catalog, store, typedPath } from '../kit/places.ts';
import { planHelp, planOption, planSource } from '../retreat/plan-option.ts';
import { run } from '../run.ts';
import { asText } from '../terminal/as-text.ts';
import { colors } from '../terminal/colors.ts';
import { examples, hint, withHints } from '../terminal/hint.ts';
import { printJson } from '../terminal/print-json.ts';

interface Options {
  readonly plan?: string;
  readonly write?: string | true;
  readonly json?: true;
}

await run(
  new Command('kata:day')
    .description("Print the day's timetable, or write its plan out to edit.")
    .argument('[plan]', planHelp, planSource)
    // The same spelling as in kata:cards and kata:room.
    .addOption(planOption().hideHelp())
    .option('--write [file]', "write the plan as YAML (default: day.yaml in the kit's folder)")
    .option('--json', 'print one line of JSON for each part of the day')
    .addHelpText(
      'after',
      examples(
        'kata:day',
        'kata:day half-day',
        'kata:day six-round --write',
        'kata:day saturday.yaml',
      ),
    )
    .action(day),
  RetreatError,
);

async function day(
  named: string | undefined,
  { plan: option, write, json }: Options,
): Promise<void> {
  const stored = new StoredRetreat(store);
  const { ownPlan } = stored;
  const { source, retreat, materials } = await readDay(stored, catalog, named ?? option);
  const { plan } = materials;
  const timetable = forecast(retreat, materials, Date.now());
  const { slots } = timetable;
  const changed = changedRounds(retreat.entries);
  const file = write === true ? ownPlan : write && typedPath(write);
  if (file) save(plan, file);
  if (file === ownPlan) await stored.useOwnPlan();

  for (const warning of materials.warnings) console.error(asText(withHints(warning)));
  if (json) {
    for (const slot of slots) printJson(toJson(slot));
    return;
  }
  console.log(`${colors.bold(asText(plan.title))} (${asText(basename(source))})\n`);
  for (const slot of slots) {
    const [{ time, round }, title] = [slot, titleOf(slot)];
    const mark = changed.some(({ id }) => id === round?.id) ? ' (changed in the room)' : '';
    console.log(
      `${colors.bold(time)}  ${round ? `${title.padEnd(9)} ${asText(describe(round))}${mark}` : title}`,
    );
  }
  if (timetable.minutesBehind !== 0) console.log(`\n${describeForecast(timetable)}`);
  if (file) {
    const use =
      file === ownPlan ? 'kata:day, kata:cards and kata:room read it' : 'name it with --plan';
    console.log(`\nWrote ${asText(file)}. Edit it as you like: ${use}.`);
  } else if (presets.has(source) && !existsSync(ownPlan)) {
    console.log(`\nTo change it, write it out with \`${hint(`kata:day ${source} --write`)}\`.`);
  }
}

function save(plan: Plan, file: string): void {
  if (existsSync(file))
    throw new BadInput(`${file} exists already. Edit it, delete it, or give --write another name.`);
  writeFileSync(file, writePlan(plan));
}

function describe({ templates, kata, minutes, pairs, size, set, twist }: Round): string {
  const groups = size === 2 ? 'pairs' : `groups of ${size}`;
  const details = [
    kata,
    `${minutes} min`,
    { ends: `${groups} by ends`, fresh: `fresh ${groups}`, same: `the same ${groups}` }[pairs],
    ...Object.entries(set).map(([name, value]) => `${name} ${value}`),
    ...(twist ? [`twist ${twist}`] : []),
  ];
  return `${templates.join(' ').padEnd(26)} ${details.join(', ')}`;
}

function titleOf({ kind, round }: Slot): string {
  return kind === 'round'
    ? `Round ${round?.number ?? ''}`
    : { welcome: 'Welcome', lunch: 'Lunch', closing: 'Closing circle', end: 'End' }[kind];
}

function toJson(slot: Slot): object {
  const [{ time, round }, title] = [slot, titleOf(slot)];
  if (!round) return { time, title };
  const { number, templates, kata, minutes, pairs, size, set, twist } = round;
  return { time, title, round: number, templates, kata, minutes, pairs, size, set, twist };
}
