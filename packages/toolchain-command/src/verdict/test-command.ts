import { look, readFolder, readText, removeTree } from '@kata/store';
import { broken, namedBy, withFilter, type RunRequest, type Verdict } from '@kata/toolchain';
import type { Child } from '../processes/child.ts';
import { buildLimit } from '../processes/reply.ts';
import type { Runner } from '../processes/runner.ts';
import { watchForReports } from '../reports/written-reports.ts';
import { notInstalled } from './by-exit-code.ts';
import { cmdCannotFind } from './cannot-start.ts';
import { filesToTest } from './files-to-test.ts';
import { withoutFolder } from './problems.ts';
import { toVerdict } from './to-verdict.ts';

/** Runs a language's test command on one snapshot. */
export async function runTestCommand(runner: Runner, request: RunRequest): Promise<Verdict> {
  const { language, copy, options } = runner;
  const { test, title, isOwnCommand } = language;
  const { signal, filter: { name = '', files = [] } = {} } = request;
  if ((name && !test.warm && !test.filter) || (files.length > 0 && isOwnCommand))
    return broken({ message: `The kit cannot choose among the tests of ${title}. Run them all.` });

  await runner.hold(filesToTest(request, language), request);
  const report = `${copy.path}.report`;
  removeTree(report);
  const takeReports =
    test.report === 'any'
      ? watchForReports(copy.path, namedBy(language.files.libraries))
      : undefined;
  function start(name: string): Child {
    const filter = (name && test.filter) || [];
    const command = typeof test.command === 'string' ? test.command : [...test.command, ...filter];
    const [lowercase, pattern] = [name.toLowerCase(), name.replace(/[^\w\s]/g, '\\$&')];
    return runner.start(command, test.warm && !test.startsQuickly, {
      report,
      name,
      lowercase,
      pattern,
    });
  }

  // Where no line tells a build from a test, a round's first run counts as a build.
  const each = options.timeout ?? test.seconds * 1000;
  const isBuilding = test.running.length > 0 || (!copy.hasServed && options.timeout === undefined);
  const limit = isBuilding ? Math.max(buildLimit, each) : each;
  const line = test.warm ? name.replaceAll('\n', ' ') : undefined;
  const limits = { limit, each: { running: test.running, limit: each }, signal };
  const reply = await (runner.child ?? start(name)).ask(line, limits);
  // After the verdict has been shown, since starting a process takes a moment.
  if (test.warm && options.keepsWarm) setImmediate(() => copy.isOpen && !runner.child && start(''));
  signal.throwIfAborted();
  if (reply.ending === 'finished') copy.finish();

  const shell = { cwd: copy.path, env: process.env };
  const isForCmd = process.platform === 'win32' && typeof test.command === 'string';
  if (isForCmd && cmdCannotFind(String(test.command), reply, shell)) return notInstalled(reply);

  const namesReport = String(test.command).includes('{report}');
  const reports = takeReports?.() ?? (namesReport ? reportsIn(report) : undefined);
  const verdict = toVerdict(language, {
    ...reply,
    output: withoutFolder(reply.output, copy.path),
    reports: reports?.map((text) => withoutFolder(text, copy.path)),
    files: request.files,
    limit: reply.running === undefined ? limit : each,
  });
  const notices = reply.output.match(/(?<=^@kata notice ).*/gm) ?? [];
  const warnings = [...(verdict.warnings ?? []), ...notices];
  const frameworks = /(?<=^@kata frameworks ).*/m.exec(reply.output)?.[0];
  return withFilter(copy.asInWorkbench({ ...verdict, warnings, frameworks }), request);
}

/** A command may make `{report}` a file, or a folder of them. */
function reportsIn(path: string): string[] {
  if (look(path)?.isFile()) return [readText(path)];
  const files = Object.entries(readFolder(path));
  return files.flatMap(([file, text]) => (/\.(xml|tap)$/.test(file) ? [text] : []));
}
