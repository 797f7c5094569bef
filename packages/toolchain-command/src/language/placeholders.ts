/** What each `{name}` in a command stands for: one word, or several where it stands alone. */
export type Placeholders = Readonly<Partial<Record<string, string | readonly string[]>>>;

export const fill = (command: readonly string[], values: Placeholders): string[] =>
  command.flatMap((word) => {
    const whole = /^\{\w+\}$/.test(word) ? values[word.slice(1, -1)] : undefined;
    return whole ?? word.replace(/\{(\w+)\}/g, (as, name: string) => String(values[name] ?? as));
  });
