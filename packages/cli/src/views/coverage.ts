import type { Uncovered } from '@kata/toolchain';
import { asText } from '../terminal/as-text.ts';
import { colors } from '../terminal/colors.ts';

export const coverageLines = (uncovered: readonly Uncovered[]): string[] =>
  uncovered.length === 0
    ? ['Coverage: your tests run every line.']
    : [
        colors.yellow('Lines that no test runs:'),
        ...uncovered.map(({ file, lines }) => `  ${colors.cyan(asText(file))} ${ranges(lines)}`),
      ];

/** Such as `3, 7-9`. */
function ranges(lines: readonly number[]): string {
  const all = new Set(lines);
  const lasts = lines.filter((line) => !all.has(line + 1));
  return lines
    .filter((line) => !all.has(line - 1))
    .map((first, index) => [...new Set([first, lasts[index]])].join('-'))
    .join(', ');
}
