import type { NameQuestion } from '@kata/retreat';
import { BadInput } from '@kata/store';
import { asText } from '../terminal/as-text.ts';

export async function isSamePerson({ name, formerName }: NameQuestion): Promise<boolean> {
  const { confirm } = await import('@clack/prompts');
  const message = asText(
    `"${formerName}" has gone from the roster, and "${name}" is new. Are they the same person?`,
  );
  const answer = await confirm({ message, output: process.stderr });
  if (typeof answer !== 'boolean') throw new BadInput('Nothing was drawn. Run it again to answer.');
  return answer;
}
