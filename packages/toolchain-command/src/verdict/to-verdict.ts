import { broken, type FailedTest, type Files, type Problem, type Verdict } from '@kata/toolchain';
import { XmlError } from '@rgrove/parse-xml';
import type { TestDefinition } from '../language/definition.ts';
import { fileKinds } from '../language/file-kinds.ts';
import type { Language } from '../language/language.ts';
import { matches } from '../language/matches.ts';
import { howItEnded, type Reply } from '../processes/reply.ts';
import { readJunitXml } from '../reports/junit-xml.ts';
import { hasPlan, isTap, readTap } from '../reports/tap.ts';
import type { Report, TestResult } from '../reports/test-result.ts';
import { readText } from '../reports/text.ts';
import { byExitCode, wasKilled } from './by-exit-code.ts';
import { cannotStart } from './cannot-start.ts';
import { errorsIn, firstPlace, namesUnwritten, shown } from './problems.ts';

/** One run of a language's test command. */
export interface Run extends Reply {
  readonly files: Files;
  /** The milliseconds that it had. */
  readonly limit: number;
  /** The texts of the report's files. Missing where the report is the command's output. */
  readonly reports?: readonly string[];
}

type Format = Exclude<TestDefinition['report'], 'exit-code' | 'any'>;

const nothing = { passing: [], failing: [], skipped: 0, unwritten: [] };

export function toVerdict(language: Language, run: Run): Verdict {
  const { report: format } = language.test;
  if (run.ending !== 'finished') return cutShort(language, run);
  if (format === 'exit-code') return byExitCode(language.title, run);
  if (format === 'any') return byAnyReport(language, run);

  const errors = run.code === 0 ? [] : errorsIn(run.output, language, run.files);
  // Whatever else is unknown may be what that import would bring.
  const lacksImport = errors.some(
    ({ message }) => matches(language.unwrittenImport, message).length > 0,
  );
  const breakage = errors.find((error) =>
    lacksImport ? !namesUnwritten(error, language) : !isUnwritten(language, error, run.files),
  );
  if (breakage) return broken(breakage);
  if (errors.length > 0) return { ...nothing, color: 'red', unwritten: errors, output: '' };
  return byReport(language, format, run);
}

/** JUnit XML that the command wrote, or else TAP that it printed, or else its exit code. */
function byAnyReport(language: Language, run: Run): Verdict {
  if (cannotStart(run) || wasKilled(run)) return byExitCode(language.title, run);
  if (run.reports?.length) return byReport(language, 'junit-xml', run);
  if (!isTap(run.output)) return byExitCode(language.title, run);
  const report = readTap(run.output);
  const noPlan = 'The tests stopped before they printed their plan, such as "1..3".';
  const whyNotWhole = report.whyNotWhole ?? (hasPlan(run.output) ? undefined : noPlan);
  return byResults(language, run, { ...report, whyNotWhole });
}

function byReport(language: Language, format: Format, run: Run): Verdict {
  try {
    const reports = (run.reports ?? [run.output]).map((text) => read(format, text));
    return byResults(language, run, {
      results: reports.flatMap((report) => report.results),
      printed: run.reports ? run.output : (reports[0]?.printed ?? ''),
      whyNotWhole: reports.find((report) => report.whyNotWhole)?.whyNotWhole,
    });
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    return broken({ message: `The report is not JUnit XML: ${error.message}` }, shown(run.output));
  }
}

const read = (format: Format, text: string): Report =>
  format === 'tap'
    ? readTap(text)
    : format === 'junit-xml'
      ? readJunitXml(text)
      : readText(format, text);

function byResults(language: Language, run: Run, report: Report): Verdict {
  const { results, printed, whyNotWhole } = report;
  const having = (status: TestResult['status']): TestResult[] =>
    results.filter((result) => result.status === status);
  const failing = having('failed').map((result) => asFailedTest(result, run.files));
  const passing = having('passed').map(({ name }) => name);

  if (run.running && !results.some(({ name }) => name === run.running))
    return cutShort(language, run);
  if ((run.code !== 0 || whyNotWhole) && failing.length === 0) {
    const message =
      whyNotWhole ??
      `The test command ended with exit code ${String(run.code)}, but no test failed.`;
    return broken({ message, ...firstPlace(run.output, run.files) }, shown(run.output));
  }
  const [skipped, output] = [having('skipped').length, shown(printed)];
  if (failing.length + passing.length === 0) {
    const message = `No test ran. ${whereToWrite(language, run.files)}`;
    return { ...broken({ message }, output), skipped, lacksTests: true };
  }
  const color = failing.length > 0 ? 'red' : 'green';
  return {
    ...nothing,
    color,
    passing,
    failing,
    skipped,
    todo: having('todo').map(({ name }) => name),
    output,
    ...(whyNotWhole && { warnings: [whyNotWhole] }),
  };
}

function whereToWrite(language: Language, files: Files): string {
  const { declaresTests, isSource } = fileKinds(language);
  const file = [...files.keys()].find((file) => declaresTests(file) && isSource(file));
  const [name] = language.isOwnCommand ? [] : language.files.tests;
  if (file) return `Write one in ${file}.`;
  return `Write one in a new file${name ? `, such as ${name.replace(/^\//, '')}` : ''}.`;
}

function cutShort({ test }: Language, { ending, running, limit, output }: Run): Verdict {
  const { index = 0, match = '' } = matches(test.running, output).at(-1) ?? {};
  const sinceItBegan = output.slice(Number(index) + match.length).replace(/^\n/, '');
  const loading = running === '' ? 'Loading the tests' : 'The test command';
  const subject = running ? `The test "${running}"` : loading;
  return broken(
    { message: `${subject} ${howItEnded(ending, limit, test.megabytes)}` },
    shown(sinceItBegan),
  );
}

/** A test that names something not written yet is red, although it does not compile. */
function isUnwritten(language: Language, error: Problem, files: Files): boolean {
  const { file = '', line = 0 } = error;
  const [kinds, text] = [fileKinds(language), files.get(file)];
  if (!namesUnwritten(error, language)) return false;
  // A whole package may be missing, and then the error has no place.
  if (text === undefined) return true;
  const offset = text.split('\n').slice(0, line).join('\n').length;
  const holdsError = (tests: string): boolean =>
    text.indexOf(tests) <= offset && offset <= text.indexOf(tests) + tests.length;
  return kinds.kindOf(file) === 'test' || kinds.testsInside(file, text).some(holdsError);
}

function asFailedTest(result: TestResult, files: Files): FailedTest {
  const { name, details = '', message, declaredAt = '' } = result;
  const stack = details.match(/^\s*at .*\d.*$/gm)?.join('\n') ?? '';
  const text = (message ?? details.replace(/^\s*at .*\d.*$/gm, '')).trim();
  return {
    name,
    message: shown(text) || 'The test failed.',
    ...firstPlace(`${stack}\n${details}\n${declaredAt}`, files),
  };
}
