import type { Report, TestResult } from './test-result.ts';

const testLine = /^(not )?ok\b(?: +(\d+))?(?: +-)? *((?:\\.|[^#\\])*)(?:# *(skip|todo)?.*)?$/i;
const plans = /^1\.\.(\d+) *(#.*)?$/gm;
const startOfSubtests = /^( {4})+(# Subtest|(not )?ok( \d|$| -)|1\.\.\d)/;

/** Only this tells an empty `describe` of Node's from a test. */
const nodeSuite = "  type: 'suite'";

/** A harness ends each file with an "ok" of its own. */
const endOfFile = /^ok( +\d+ ms\b.*)?$/;

/** A bare "ok" is not enough, since many programs print one. */
export const isTap = (text: string): boolean =>
  /^(TAP version \d+|1\.\.\d+ *(#.*)?|Bail out!.*|(not )?ok \d+( - .*)?)$/m.test(text);

export const hasPlan = (text: string): boolean => text.search(plans) >= 0;

/** A test's line, with the lines that belong to it. */
interface Entry {
  readonly line: string;
  readonly subtests: string[];
  readonly notes: string[];
}

/** Reads the Test Anything Protocol. The innermost tests count, under their parents' names. */
export function readTap(text: string): Report {
  const lines = text.split(/\r?\n/).filter((line) => !endOfFile.test(line));
  const { entries, printed } = entriesIn(lines);
  return {
    results: entries.flatMap((entry, index) => resultsOf(entry, index, text)),
    printed: printed.join('\n'),
    whyNotWhole: whyNotWhole(text, entries.length),
  };
}

/** Subtests are indented. They come before their parent's line, or after it in braces. */
function entriesIn(lines: readonly string[]): { entries: Entry[]; printed: string[] } {
  const entries: Entry[] = [];
  const printed: string[] = [];
  let subtests: string[] = [];
  let isInYaml = false;
  for (const line of lines) {
    const last = entries.at(-1);
    isInYaml = line === '  ---' || (isInYaml && !/^(\S| {2}\.\.\.$)/.test(line));
    const isInside = subtests.length > 0 ? line.startsWith('    ') : startOfSubtests.test(line);
    if (testLine.test(line)) {
      entries.push({ line, subtests, notes: [] });
      subtests = [];
    } else if (isInside && !isInYaml) subtests.push(line.slice(4));
    else if (line === '}' && last?.line.endsWith(' {')) {
      entries[entries.length - 1] = { ...last, line: last.line.slice(0, -2), subtests };
      subtests = [];
    } else {
      const isNote = /^(#| {2})/.test(line);
      if (isNote) last?.notes.push(line);
      const isDetail = isNote && last && statusOf(last) === 'failed';
      if (!isDetail && !/^(TAP version|\d+\.\.\d+|#)/.test(line)) printed.push(line);
    }
  }
  return { entries, printed: [...printed, ...subtests] };
}

function statusOf({ line }: Entry): TestResult['status'] {
  const [, not, , , directive] = testLine.exec(line) ?? [];
  if (directive) return directive.toLowerCase() === 'todo' ? 'todo' : 'skipped';
  return not ? 'failed' : 'passed';
}

/** A parent passes even if all its subtests were skipped, so it counts only for a failure of its own. */
function resultsOf(entry: Entry, index: number, text: string): TestResult[] {
  const own = ownResult(entry, index, text);
  // Without a plan, the lines may be something that the test printed.
  const isParent = hasPlan(entry.subtests.join('\n'));
  const inner = (isParent ? entriesIn(entry.subtests).entries : [])
    .flatMap((subtest, place) => resultsOf(subtest, place, text))
    .map((result) => ({ ...result, name: `${own.name} > ${result.name}` }));
  if (own.status === 'passed') return isParent || entry.notes.includes(nodeSuite) ? inner : [own];
  if (own.status !== 'failed') return [own];
  return inner.some(({ status }) => status === 'failed') ? inner : [...inner, own];
}

function ownResult(entry: Entry, index: number, text: string): TestResult {
  const [, , number, title = ''] = testLine.exec(entry.line) ?? [];
  const name = title.trim().replace(/\\([\\#])/g, '$1') || `test ${number ?? index + 1}`;
  const status = statusOf(entry);
  if (status !== 'failed') return { name, status };
  const notes = entry.notes.map((line) => `${line.replace(/^(# ?| {2}(---$|\.\.\.$)?)/, '')}\n`);
  const details = commentsOn(name, text) ?? notes.join('');
  return details ? { name, status, details } : { name, status };
}

/** Comments that go to the other pipe arrive anywhere, and then only the test's name in quotes tells whose they are. */
function commentsOn(name: string, text: string): string | undefined {
  if (!text.includes(`'${name}'`)) return undefined;
  return text
    .match(/^( *)#.*\n(\1#.*\n)*/gm)
    ?.find((lines) => lines.split('\n')[0]?.endsWith(`'${name}'`))
    ?.replace(/^ *# ?/gm, '');
}

/** A harness prints a plan for each file. */
function whyNotWhole(text: string, count: number): string | undefined {
  const planned = [...text.matchAll(plans)].reduce((sum, [, tests]) => sum + Number(tests), 0);
  const [bailOut] = /^Bail out!.*/m.exec(text) ?? [];
  if (bailOut) return `The tests stopped early. ${bailOut}`;
  return hasPlan(text) && planned !== count
    ? `The tests did not keep to their plan: it says ${planned}, and ${count} ran.`
    : undefined;
}
