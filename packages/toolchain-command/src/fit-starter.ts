import { findNeeds } from './processes/find-needs.ts';
import type { Language } from './language/language.ts';
import { fill } from './language/placeholders.ts';

/** A starter that says what is installed, such as the language's version. */
export async function fitStarter(
  starter: Readonly<Record<string, string>>,
  language: Language,
): Promise<Record<string, string>> {
  const found = language.starter.length > 0 ? await findNeeds(language) : {};
  const fitted = { ...starter };
  for (const { file, replace, by } of language.starter)
    if (fitted[file])
      fitted[file] = fitted[file].replace(replace, () => fill([by], found).join(' '));
  return fitted;
}
