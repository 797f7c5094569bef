import { RoundError } from './round-error.ts';

/** `Ada, Grace` as a list. The first one named has the keyboard. */
export function parseNames(text: string): string[] {
  const separator = /[,;]/.test(text) ? /[,;]/ : / & | and /;
  const names = text
    .split(separator)
    .map((name) => name.trim())
    .filter(Boolean);
  if (names.length < 2) {
    throw new RoundError(
      `"${text}" is not a pair: write two or more names with commas between them, such as Ada,Grace. On a command line, put them in quotes, as in --pair "Ada,Grace": without quotes, PowerShell can turn the comma into a space.`,
    );
  }
  return names;
}
