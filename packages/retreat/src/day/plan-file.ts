import { isNode, parseDocument, stringify, type Document } from 'yaml';
import { RetreatError } from '../retreat-error.ts';
import { planSchema, planVersion } from './plan-schema.ts';
import { timeOfDay, defaultPlan, type Plan } from './plan.ts';

const noBreakSpaces = /[\u00a0\u2007\u202f]/g;
const titleWithHash = /^title[ \t]*:(?![ \t]*["'])[^#\n]*[ \t]#(\S| \d+\s*$)/im;

/** Reads a plan's YAML, or throws a `RetreatError` with the line and what belongs there. */
export function parsePlan(text: string, file: string): Plan {
  try {
    return parse(text, file);
  } catch (error) {
    // Such a space cannot be seen, and YAML would blame whatever follows it.
    const plain = text.replace(noBreakSpaces, ' ');
    if (plain === text) throw error;
    parse(plain, file);
    const lines = text.split('\n').flatMap((line, at) => (line.match(noBreakSpaces) ? at + 1 : []));
    throw new RetreatError(
      `${file}, line ${lines.join(', ')}: there is a no-break space, as in text copied from a web page or a chat. Type the spaces again.`,
    );
  }
}

/** What YAML allows in a plan, but its writer is unlikely to mean. */
export function planWarnings(text: string, file: string): string[] {
  if (!titleWithHash.test(text)) return [];
  return [
    `${file}, line ${lineAt(text, text.search(titleWithHash))}: a # starts a comment, so the title loses the rest. Put quotes around it, as in title: "Retreat #5".`,
  ];
}

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

function parse(text: string, file: string): Plan {
  const errorAt = (offset: number, cause: string): RetreatError =>
    new RetreatError(`${file}, line ${lineAt(text, offset)}: ${cause}`);

  const document = parseDocument(text, { schema: 'failsafe', prettyErrors: false });
  const [syntaxError] = document.errors;
  if (syntaxError)
    throw errorAt(
      syntaxError.pos[0],
      `this is not YAML (${syntaxError.message}). Check its indentation and quotes.`,
    );

  if (!document.contents)
    throw new RetreatError(`${file} is empty. Delete it, or write a plan in it.`);

  const { data, error } = planSchema.safeParse(valuesOf(document, file));
  if (error) {
    const issue = error.issues.find(({ code }) => code === 'unrecognized_keys') ?? error.issues[0];
    const path = [
      ...(issue?.path ?? []),
      ...(issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : []),
    ];
    const key = path.findLast((step) => typeof step === 'string');
    throw errorAt(
      offsetOf(document, path),
      `${key ? `"${key}" does not work` : 'this is no plan'}: ${issue?.message ?? ''}`,
    );
  }

  const { title, start, kata, locale, pages, minutes, lunch, rounds = defaultPlan.rounds } = data;
  if (lunch && lunch.after > rounds.length) {
    const cause = `there is no round ${lunch.after} for lunch to follow. Choose an earlier one, or write "lunch: none".`;
    throw errorAt(offsetOf(document, ['lunch', 'after']), cause);
  }
  const keepsDefaultLunch = !data.rounds && !('lunch' in data);
  return {
    title,
    start,
    kata,
    locale,
    pages,
    minutes,
    lunch: keepsDefaultLunch ? defaultPlan.lunch : lunch,
    rounds,
  };
}

function valuesOf(document: Document, file: string): unknown {
  try {
    return document.toJS();
  } catch (error) {
    throw new RetreatError(
      `${file}: ${(error as Error).message}. Put quotes around text that starts with *.`,
    );
  }
}

/** Where a value is, or else the nearest one around it. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  if (path.length === 0) return 0;
  const node = document.getIn(path, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, path.slice(0, -1));
}

/** A plan as YAML, with notes for whoever edits it. */
export function writePlan(plan: Plan): string {
  const { title, start, kata, locale, pages, minutes, lunch, rounds } = plan;
  const listed = rounds.map((round) => ({ ...round, templates: round.templates.join(' ') }));
  return [
    stringify({ version: planVersion, title, start: timeOfDay(start), kata }),
    `# The language of the wall and the cards.\n${locale ? stringify({ locale }) : '# locale: de\n'}`,
    `# Your own Markdown files, for the wall.\n${pages ? stringify({ pages }) : pagesExample}`,
    `# Each round takes its setup, build, retrospective and break.\n${stringify({ minutes })}`,
    `# Lunch takes the place of a round's break. For none, write "lunch: none".\n${stringify({ lunch: lunch ?? 'none' })}`,
    roundNotes + stringify({ rounds: listed }),
  ].join('\n');
}

const pagesExample = '# pages: { welcome: [wifi.md], break: [wifi.md], closing: [feedback.md] }\n';

const roundNotes = `# Beside its templates, a round may have:
#   kata: pegs           another problem
#   minutes: 30          another length for the build
#   pairs: ends          ends, fresh, or the same as in the round before
#   size: 4              people in a group
#   set: { step: 90s }   the templates' thresholds
#   twist: NAME          for the twist template; left out, it falls to chance
`;
