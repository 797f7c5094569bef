const labels = new Map([
  ['name', 'Name, or first name'],
  ['last-name', 'Last name'],
  ['status', 'Status: who comes'],
  ['laptop', 'Laptop'],
  ['experience', 'Experience'],
  ['language', 'Programming language'],
  ['nothing', 'Nothing'],
  ['coming', 'Coming'],
  ['not-coming', 'Not coming'],
  ['no-laptop', 'No laptop'],
]);

/** What a column gives or an answer means, as a menu shows it. */
export const labelOf = (meaning: string): string => labels.get(meaning) ?? meaning;
