import { usualLanguage } from '@kata/catalog';
import * as z from 'zod';

const commandSchema = z.object({
  run: z.string(),
  /** The starter's folder. */
  from: z.string(),
  tests: z.array(z.string()).optional(),
  /** Ties the command to the copy of the kit in which it was typed. */
  stamp: z.string(),
});

export const languageSchema = z.object({
  language: z.string().default(usualLanguage),
  /** From `--run`. It takes the place of the language. */
  command: commandSchema.optional(),
});

/** What a round is played in. */
export type Language = z.infer<typeof languageSchema>;
export type Command = z.infer<typeof commandSchema>;
