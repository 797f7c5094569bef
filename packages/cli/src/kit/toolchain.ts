import { join } from 'node:path';
import { javascriptToolchain } from '@kata/toolchain-vitest';
import type { Toolchain, ToolchainOptions } from '@kata/toolchain';
import type { Language } from '@kata/workbench';
import { catalog, katasFolder } from './places.ts';

/** A pair in TypeScript never waits for the other languages' code to load. */
export async function openToolchain(
  { language, command }: Language,
  options: ToolchainOptions,
): Promise<Toolchain> {
  const { languages } = catalog;
  const defined = command ? undefined : languages.definedIn(languages.find(language));
  if (!command && !defined) return javascriptToolchain(options);

  const { commandLanguage, languageToolchain, readLanguage } =
    await import('@kata/toolchain-command');
  const definition = command
    ? commandLanguage(join(katasFolder, 'languages'), command)
    : readLanguage(defined ?? '');
  return languageToolchain(definition, options);
}
