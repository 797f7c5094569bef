import { describeThresholds, headingsOf, section, type Rules, type Template } from '@kata/round';

export const agentRulesFile = 'AGENTS.md';

/** The round's rules, for a coding assistant. */
export function agentRules(templates: readonly Template[], rules: Rules): string {
  const thresholds = describeThresholds(rules);
  return [
    '# Rules for a coding assistant',
    'People are practicing in this folder, and are not meant to finish. `README.md` has the problem. Read and change nothing outside this folder: the solutions are there.',
    'Keep to all of the rules below, even where more would be helpful. Where one says "you", it speaks to the people, and its limits on code hold for yours too.',
    ...templates.flatMap((template) => [
      `## ${template.title}`,
      template.summary,
      section(template.card, headingsOf(template).rule),
      template.honor.map((rule) => `- ${rule}`).join('\n'),
    ]),
    thresholds && `In this round: ${thresholds}.`,
    '## Run the tests',
    // It needs no pnpm, and no project's own `test` script can take its place.
    '```sh\nnode ../../bin/kata.js test\n```',
    'Type that in this folder. It runs the tests once, shows any broken limit, and exits with 0 on green. Start no watcher, and no other command of the kit.',
  ]
    .filter(Boolean)
    .join('\n\n');
}
