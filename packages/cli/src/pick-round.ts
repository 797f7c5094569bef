import { isCancel, multiselect, select } from '@clack/prompts';
import { partsOf, traitsOf } from '@kata/round';
import { catalog } from './kit/places.ts';
import { asText } from './terminal/as-text.ts';

/** Asks for the templates, and for the kata unless it is known. Nothing, when the user backs out. */
export async function pickRound(
  known?: string,
  from?: string,
): Promise<{ templates: string[]; kata?: string } | undefined> {
  const option = ({ name, summary }: { name: string; summary: string }) => ({
    value: name,
    label: asText(name),
    hint: asText(summary),
  });
  const { templates: all } = catalog.templates.all();
  const templates = await multiselect({
    message: 'Which templates? Space picks, Enter goes on.',
    options: all.map(option),
    initialValues: ['ping-pong'],
    maxItems: 14,
  });
  if (isCancel(templates)) return undefined;

  const traits = traitsOf(partsOf(all.filter(({ name }) => templates.includes(name))));
  const needsNoKata = from ? traits.takesAnyCode : traits.keepsCode;
  const kata =
    known ??
    (needsNoKata
      ? undefined
      : await select({ message: 'Which kata?', options: catalog.katas.all().map(option) }));
  return isCancel(kata) ? undefined : { templates, kata };
}
