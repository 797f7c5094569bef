import { join } from 'node:path';
import { usualLanguage, type KataFolder } from '@kata/catalog';
import {
  describeThresholds,
  traitsOf,
  headingsOf,
  withoutSection,
  type Rules,
  type Template,
} from '@kata/round';
import { readFolder } from '@kata/store';
import { gitignoreOf } from '../files/ignored.ts';
import { isPlaceholder } from '../files/placeholder.ts';
import { textsOf } from '../files/project.ts';
import type { Toolchain } from '@kata/toolchain';
import type { Workbench } from '../workbench.ts';
import { agentRules, agentRulesFile } from './agent-rules.ts';
import { editorSettings, suggestionsOff } from './editor-settings.ts';

interface Choice {
  readonly kata: KataFolder;
  readonly language: string;
  readonly toolchain: Toolchain;
  /** The folder of `--from`, which takes the place of the language's starter. */
  readonly project?: string;
  readonly templates: readonly Template[];
  readonly rules: Rules;
}

/** A new workbench's files. */
export function starter(workbench: Workbench, choice: Choice): Record<string, string> {
  const { kata, templates, rules, toolchain, project } = choice;
  const code = project ? textsOf(project, toolchain) : startingCode(workbench, choice);
  const isInSource = Object.keys(code).some((file) => file.startsWith('src/'));
  const thresholds = describeThresholds(rules);
  const traits = traitsOf(rules);
  const readme = [
    `Keep \`${workbench.hint('test --watch')}\` running, and write your code in ${isInSource ? '`src/`' : 'this folder'}.`,
    kata.readme,
    ...templates.map(
      ({ card, name, summary, headings }) =>
        withoutSection(card, headingsOf({ headings }).notes) || `# ${name}\n\n${summary}`,
    ),
    ...(thresholds ? [`In this round: ${thresholds}.`] : []),
    traits.hasAssistant ? '' : suggestionsOff,
    toolchain.crib({ properties: traits.callsForProperties ?? false }),
    (project && code['README.md']) ?? '',
  ];
  return {
    '.gitignore': gitignoreOf(toolchain),
    ...editorSettings(traits),
    ...code,
    ...toolchain.configs?.({ rules, starter: code }),
    'README.md': page(readme),
    ...(traits.hasAssistant && {
      [agentRulesFile]: page([agentRules(templates, rules), code[agentRulesFile] ?? '']),
    }),
  };
}

const page = (parts: readonly string[]): string =>
  `${parts
    .map((part) => part.trim())
    .filter(Boolean)
    .join('\n\n')}\n`;

function startingCode(
  { catalog }: Workbench,
  { kata: { name, folder }, language, rules }: Choice,
): Record<string, string> {
  const { starterFolder, lawsSetVerdict } = traitsOf(rules);
  const own = language === usualLanguage ? readFolder(join(folder, 'starter')) : {};
  const files = {
    ...(Object.keys(own).length > 0 ? own : catalog.languages.starter(language, name)),
    ...(starterFolder ? readFolder(join(folder, starterFolder)) : {}),
  };
  // Where the laws are the tests, the pair owes no first test.
  return Object.fromEntries(
    Object.entries(files).filter(
      ([, text]) => !(lawsSetVerdict && text.split('\n').some(isPlaceholder)),
    ),
  );
}
