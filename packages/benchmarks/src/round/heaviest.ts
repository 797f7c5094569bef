import { readdirSync } from 'node:fs';
import type { ScratchKit } from '@kata/scratch';
import { constraintsKept } from './drawn-watcher.ts';
import type { Scenario } from './saves.ts';

/** The template with the most rules, typed ones among them, on its own worked example with the laws wired. */
export function heaviest(kit: ScratchKit): Scenario {
  const example = 'katas/templates/object-calisthenics/example/life';
  const names = [
    'adapter.ts',
    ...readdirSync(kit.path(example, 'src')).map((name) => `src/${name}`),
  ];
  const files = Object.fromEntries(names.map((name) => [name, kit.read(`${example}/${name}`)]));
  return {
    templates: ['ping-pong', 'object-calisthenics'],
    files,
    edited: 'src/life.ts',
    advice: [constraintsKept],
  };
}
