import { combine, describeThresholds, RoundError, type Template } from '@kata/round';
import { exampleOf } from '../kit/examples.ts';
import { catalog } from '../kit/places.ts';

const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
const code = (name: string): string => `\`${name}\``;

/** `docs/templates.md`, from the templates' front matter. */
export const templatesPage = (templates: readonly Template[]): string => `# Templates

<!-- Made from the templates' front matter by \`pnpm regenerate\`. -->

A name leads to its card. Templates combine, and \`--set\` changes a threshold, shown here in parentheses. You can also [write your own](preparing.md#your-own-templates).

\`\`\`sh
pnpm kata:new ping-pong no-loops short-functions --set lines=8
pnpm kata:example no-loops --kata pegs
\`\`\`

| Template | When | Rule | The machine follows | Example | Clashes with |
| --- | --- | --- | --- | --- | --- |
${templates.map((template) => describe(template, templates)).join('\n')}

[Rhythms and modes](rhythms.md) and [Constraints](constraints.md) say what the machine does. Where it follows nothing, the rule is on the pair's honor.
`;

function describe(template: Template, all: readonly Template[]): string {
  const { name, when, summary, rhythm, mode, constraints } = template;
  const followed = [rhythm ?? [], mode ?? [], constraints].flat().map(code).join(', ');
  const thresholds = describeThresholds(combine([template]));
  const katas = catalog.katas
    .all()
    .filter((kata) => Object.keys(exampleOf(name, kata.name)).length > 0);
  const clashing = all.filter((other) => other !== template && clash(template, other));
  return row([
    `[${code(name)}](../katas/templates/${name}/README.md)`,
    when,
    summary,
    thresholds ? `${followed} (${thresholds})` : followed,
    katas.map((kata) => kata.name).join(', '),
    clashing.map((other) => code(other.name)).join(', '),
  ]);
}

function clash(one: Template, other: Template): boolean {
  try {
    combine([one, other]);
    return false;
  } catch (error) {
    if (error instanceof RoundError) return true;
    throw error;
  }
}
