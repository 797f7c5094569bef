import { differential, runIn, type Outcome } from '../testing/differential.ts';
import { rakeProjects, rspecProjects } from '../testing/projects/ruby.ts';

/** Adds up the last lines of minitest and of test-unit. */
function rake(workbench: string): Outcome {
  // Vitest sets TEST, which rake would take for the file to run.
  const { status, stdout } = runIn(workbench, ['env', '-u', 'TEST', 'rake']);
  const summaries = stdout.match(/^\d+ (runs|tests), .*/gm)?.join() ?? '';
  const count = (words: string): number =>
    [...summaries.matchAll(new RegExp(`(\\d+) (${words})`, 'g'))].reduce(
      (sum, [, number]) => sum + Number(number),
      0,
    );
  if (!summaries) return { passes: status === 0 };
  const failed = count('failures|errors');
  const passed = count('runs|tests') - count('skips|omissions|pendings') - failed;
  return { passes: status === 0, passed, failed };
}

function rspec(workbench: string): Outcome {
  const { status, stdout } = runIn(workbench, ['rspec', '--format', 'json']);
  const { examples, summary } = JSON.parse(stdout.slice(stdout.indexOf('{"version"')));
  if (summary.errors_outside_of_examples_count > 0) return { passes: status === 0 };
  const count = (wanted: string): number =>
    examples.filter((each) => each.status === wanted).length;
  return { passes: status === 0, passed: count('passed'), failed: count('failed') };
}

differential('ruby', rake, rakeProjects);
if (process.env.KATA_EVERY_LANGUAGE) differential('ruby', rspec, rspecProjects);
