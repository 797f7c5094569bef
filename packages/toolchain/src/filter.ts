// Which tests `pnpm test FILE -t NAME` runs. Letter case counts in no language.
import type { TestOptions } from './toolchain.ts';
import type { Verdict } from './verdict.ts';

export const isChosen = (file: string, { filter }: TestOptions): boolean =>
  !filter?.files?.length ||
  filter.files.some((part) => part === '.' || file.toLowerCase().includes(part.toLowerCase()));

/** Matches the text as it stands, and also as the regular expression that Jest and vitest take it for. */
export function namePattern(typed: string): RegExp {
  // The watcher shows `a > b` for what vitest matches as `a b`.
  const plain = typed.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll(' > ', '( >)? ');
  try {
    return new RegExp(`${plain}|${new RegExp(typed).source}`, 'i');
  } catch {
    return new RegExp(plain, 'i');
  }
}

/** Where a filter leaves no test to run, the verdict blames the filter. */
export function withFilter(verdict: Verdict, { filter }: TestOptions): Verdict {
  if (!filter || !verdict.lacksTests) return verdict;
  const { name, files = [] } = filter;
  const named = name === undefined ? '' : ` with "${name}" in its name`;
  const place = files.length > 0 ? ` in a file with "${files.join('" or "')}" in its path` : '';
  const message = `No test${named} ran${place}. Check the spelling. \`pnpm test\` runs them all.`;
  return { ...verdict, breakage: { message } };
}
