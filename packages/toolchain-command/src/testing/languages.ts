import { fileURLToPath } from 'node:url';
import { readLanguage, type Language } from '../language/language.ts';

export const languagesFolder = fileURLToPath(
  new URL('../../../../katas/languages/', import.meta.url),
);

export const builtIn = (name: string): Language => readLanguage(languagesFolder + name);
