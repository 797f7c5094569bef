import { sayIn, type Say } from '@kata/locale';
import {
  describeThresholds,
  traitsOf,
  headingsOf,
  parseKataReadme,
  withoutSection,
  type Template,
} from '@kata/round';
import { gitignoreOf } from '../files/ignored.ts';
import type { Workbench } from '../workbench.ts';
import { agentRules, agentRulesFile } from './agent-rules.ts';
import { editorSettings } from './editor-settings.ts';
import { toFirstFiles, type FirstFiles } from './first-files.ts';
import { startingCode, type Start } from './starting-code.ts';

/** A new workbench's files. */
export async function starter(
  workbench: Workbench,
  start: Start,
  templates: readonly Template[],
): Promise<FirstFiles> {
  const { kata, language, rules, toolchain, project, command } = start;
  const { locale, languages } = workbench.catalog;
  const say = sayIn(locale);
  const { files: code, paths } = await startingCode(workbench, start);
  const isInSource = Object.keys(code).some((file) => file.startsWith('src/'));
  const thresholds = describeThresholds(rules);
  const traits = traitsOf(rules);
  const readme = [
    say(isInSource ? 'workbench.start' : 'workbench.start-here', {
      command: workbench.hint('test --watch'),
    }),
    kata.readme ?? '',
    ...templates.map(
      ({ card, name, summary, headings }) =>
        withoutSection(card, headingsOf({ headings }).notes) || `# ${name}\n\n${summary}`,
    ),
    thresholds && say('limits.thresholds', { thresholds }),
    traits.hasAssistant ? '' : suggestionsOff(say),
    (!command && languages.note(language, 'crib')) || '',
    (!command && traits.callsForProperties && languages.note(language, 'properties')) || '',
    project && code['README.md'] ? parseKataReadme(kata.name, code['README.md']).readme : '',
  ];
  // A project may leave its output to a .gitignore further up. Under --run, its own is the last word.
  const own = code['.gitignore'];
  const gitignore = command && own !== undefined ? [own] : [gitignoreOf(toolchain), own];
  const files = {
    ...editorSettings(traits),
    ...code,
    '.gitignore': gitignore.filter(Boolean).join('\n'),
    ...toolchain.configs?.({ rules, starter: code, project }),
    'README.md': page(readme),
    ...(traits.hasAssistant && {
      [agentRulesFile]: page([agentRules(templates, rules), code[agentRulesFile] ?? '']),
    }),
  };
  return toFirstFiles(files, paths);
}

/** Other editors than VS Code read no settings from the kit. */
const suggestionsOff = (say: Say): string =>
  page([
    `# ${say('workbench.suggestions')}`,
    say('workbench.suggestions.why'),
    `- ${say('workbench.suggestions.vs-code')}\n- ${say('workbench.suggestions.jetbrains')}`,
  ]);

const page = (parts: readonly string[]): string =>
  `${parts
    .map((part) => part.trim())
    .filter(Boolean)
    .join('\n\n')}\n`;
