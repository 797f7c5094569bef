import {
  everyone,
  describeShortfalls,
  drawsOf,
  nameOf,
  languagesOf,
  numbersOf,
  shortfallsOf,
  type Draw,
  type Retreat,
} from '@kata/retreat';
import { asText } from '../terminal/as-text.ts';
import { colors } from '../terminal/colors.ts';
import { printJson } from '../terminal/print-json.ts';

export function printGroups(draw: Draw, retreat: Retreat, asJson: boolean): void {
  const { round } = draw;
  const groups = draw.groups.map((group) => group.map((id) => nameOf(retreat, id)));
  const shortfalls = shortfallsOf(draw, drawsOf(retreat), everyone(retreat));
  const remarks = describeShortfalls(shortfalls, draw.by).map(asText);
  if (asJson) {
    const found = Object.entries(shortfalls).filter(
      ([, list]: [string, unknown[]]) => list.length > 0,
    );
    printJson({ round, groups, ...Object.fromEntries(found) });
    for (const remark of remarks) console.error(remark);
    return;
  }
  console.log(`${colors.bold(`Round ${round}`)}: ${groups.flat().length} people\n`);
  const [numbers, languages] = [numbersOf(draw), languagesOf(draw, everyone(retreat))];
  for (const [index, group] of groups.entries()) {
    const language = languages[index] ? `  (${asText(languages[index])})` : '';
    console.log(
      `${colors.dim(String(numbers[index]).padStart(4))}  ${group.map(asText).join(' + ')}${language}`,
    );
  }
  if (remarks.length > 0) console.log(`\n${colors.yellow(remarks.join('\n'))}`);
}
