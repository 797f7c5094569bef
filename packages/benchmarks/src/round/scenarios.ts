import { constraintsKept, lawsHold } from './drawn-watcher.ts';
import { adapter, production } from './sample.ts';
import type { Scenario } from './saves.ts';

/** Ping-pong on the naive Life, with the same tests in each of so many files. */
export function withTests(tests: string, count = 1): Scenario {
  const names = Array.from({ length: count }, (_, index) => `life${index || ''}`);
  const testFiles = Object.fromEntries(names.map((name) => [`src/${name}.test.ts`, tests]));
  const files = { 'src/life.ts': production, ...testFiles };
  return { templates: ['ping-pong'], files, edited: 'src/life.ts' };
}

export const withLaws = (scenario: Scenario): Scenario => ({
  ...scenario,
  files: { ...scenario.files, 'adapter.ts': adapter },
  advice: [...(scenario.advice ?? []), lawsHold],
});

export const withConstraint = (scenario: Scenario): Scenario => ({
  ...scenario,
  templates: [...scenario.templates, 'no-loops'],
  advice: [...(scenario.advice ?? []), constraintsKept],
});
