import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { differential, runIn, type Outcome } from '../testing/differential.ts';
import { pytestProjects, unittestProjects } from '../testing/projects/python.ts';

const pythonOf = (workbench: string): string =>
  ['.venv', 'venv', 'env'].map((name) => join(workbench, name, 'bin/python')).find(existsSync) ??
  'python3';

function pytest(workbench: string): Outcome {
  const report = `${workbench}.xml`;
  rmSync(report, { force: true });
  const { status } = runIn(workbench, [pythonOf(workbench), '-m', 'pytest', '--junitxml', report]);
  // Any other status means that the tests could not be collected.
  if (status !== 0 && status !== 1) return { passes: false };
  const cases = readFileSync(report, 'utf8').split('<testcase ').slice(1);
  // A test may report more than once, for its subtests or its teardown, and counts once.
  const count = (pattern: RegExp): number =>
    new Set(cases.filter((each) => pattern.test(each)).map((each) => each.split(' time=')[0])).size;
  const failed = count(/<(failure|error)/);
  return { passes: status === 0, passed: count(/^(?![^]*<skipped)/) - failed, failed };
}

function unittest(workbench: string): Outcome {
  const { status, stderr } = runIn(workbench, [pythonOf(workbench), '-m', 'unittest', '-v']);
  if (stderr.includes('_FailedTest')) return { passes: false };
  const failed = stderr.match(/(?<=^(FAIL|ERROR): )\S+ \(.*?\)/gm) ?? [];
  const passed = stderr.match(/\bok$/gm)?.length ?? 0;
  return { passes: status === 0, passed, failed: new Set(failed).size };
}

if (process.env.KATA_EVERY_LANGUAGE) differential('python', pytest, pytestProjects);
differential('python', unittest, unittestProjects);
