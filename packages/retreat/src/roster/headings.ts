/** `First_Name*` and `FirstName` both become `first name`. */
export const plain = (heading: string): string =>
  heading
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/([a-z])([A-Z][a-z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();

const whose = '((what is |what s )?your |(participant|attendee|guest|student|member|ticket) )?';

/** The plain headings that the kit knows, the surest first. The facilitator supplies all others. */
const known = {
  wholeName: [
    // Microsoft Forms has a "Name" of its own, and numbers the question that is called the same.
    new RegExp(
      `^(?!ticket name)${whose}(full |display |preferred )?(names?|naam|nom|nome|nombre)( ?\\d| first (and )?last| required| (of|as|on|for) (the |your )?(participant|attendee|on badge|badge))?$`,
    ),
    /^(fullname|first (and )?last name|name (and )?surname)$/,
    /^(?!(points|feedback|can|may|do|is|how)\b).*\byour (full |first and last )?name\b|^full name\b/,
  ],
  firstName: [new RegExp(`^${whose}((first|given|fore) ?name|first|vorname|voornaam|prenom)$`)],
  lastName: [new RegExp(`^${whose}((last|family|sur) ?name|last|nachname|achternaam|apellidos?)$`)],
  someone: [/^((participant|attendee|person)s?|people|who|teilnehmer)$/],
  experience: [
    /^(?=.*experience).*(year|yrs|month)/,
    /experienc|erfahrung|ervaring/,
    /^(exp|xp|yoe|years)$|^years (of )?(exp|coding|programming)/,
    /(how many years|how long) have you been (coding|programming|developing)/,
  ],
  laptop: [/^(?!.*language).*laptop/, /^((has|brings|bringing|own) (a )?)?(computer|notebook)$/],
  language: [
    /^(?!.*(experience|years)).*(programming|coding) lang|programmiersprache/,
    /^(?!.*(experience|years|spoken|speak|native)).*\blang(uages?)?\b/,
  ],
};

/** The columns whose heading is of this kind, the surest first. */
export function headedBy<Column extends { readonly heading: string }>(
  kind: keyof typeof known,
  columns: readonly Column[],
): Column[] {
  const headings = columns.map(({ heading }) => plain(heading));
  const matches = (pattern: RegExp): Column[] =>
    columns.filter((_, at) => pattern.test(headings[at] ?? ''));
  return [...new Set(known[kind].flatMap(matches))];
}

/** How many of the things that mark a header are in this row. None, unless one is a name. */
export function countKnown(row: readonly string[]): number {
  const columns = row.map((heading) => ({ heading }));
  const count = (...kinds: (keyof typeof known)[]): number =>
    kinds.filter((kind) => headedBy(kind, columns).length > 0).length;
  const names = Math.min(2, count('wholeName', 'firstName', 'lastName')) || count('someone');
  return names && names + count('experience', 'laptop');
}
