import {
  describeThresholds,
  traitsOf,
  headingsOf,
  withoutSection,
  type Template,
} from '@kata/round';
import { gitignoreOf } from '../files/ignored.ts';
import type { Workbench } from '../workbench.ts';
import { startingCode, type Start } from './starting-code.ts';

/** A new workbench's files. */
export async function starter(
  workbench: Workbench,
  start: Start,
  templates: readonly Template[],
): Promise<Record<string, string>> {
  const { kata, rules, toolchain, project, command } = start;
  const code = await startingCode(workbench, start);
  const isInSource = Object.keys(code).some((file) => file.startsWith('src/'));
  const thresholds = describeThresholds(rules);
  const readme = [
    `Keep \`${workbench.hint('test --watch')}\` running, and write your code in ${isInSource ? '`src/`' : 'this folder'}.`,
    kata.readme ?? '',
    ...templates.map(
      ({ card, name, summary, headings }) =>
        withoutSection(card, headingsOf({ headings }).notes) || `# ${name}\n\n${summary}`,
    ),
    ...(thresholds ? [`In this round: ${thresholds}.`] : []),
    toolchain.crib({ properties: traitsOf(rules).callsForProperties ?? false }),
    (project && code['README.md']) ?? '',
  ];
  // A project may leave its output to a .gitignore further up. Under --run, its own is the last word.
  const own = code['.gitignore'];
  const gitignore = command && own !== undefined ? [own] : [gitignoreOf(toolchain), own];
  return {
    ...code,
    '.gitignore': gitignore.filter(Boolean).join('\n'),
    ...toolchain.configs?.({ rules, starter: code, project }),
    'README.md': `${readme
      .map((part) => part.trim())
      .filter(Boolean)
      .join('\n\n')}\n`,
  };
}
