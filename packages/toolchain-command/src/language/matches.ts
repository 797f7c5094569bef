export type Groups = Partial<Record<string, string>>;

/** The named groups of each match of any of the patterns, in the order of the text. */
export const matches = (patterns: readonly RegExp[], text: string): Groups[] =>
  patterns
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .sort((one, other) => one.index - other.index)
    .map((match) => ({ match: match[0], index: String(match.index), ...match.groups }));

export const without = (patterns: readonly RegExp[], text: string): string =>
  patterns.reduce((rest, pattern) => rest.replace(pattern, ''), text);
