import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, unlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { katasFolder, root } from './places.ts';

export interface Outcome {
  readonly ok: boolean;
  readonly passed: number;
  readonly failed: number;
  readonly skipped: number;
}

interface VitestReport {
  readonly numPassedTests: number;
  readonly numFailedTests: number;
  readonly numPendingTests: number;
}

/** Runs tasks on the kit's own code, and adds up the packages' test reports. */
export async function turbo(
  tasks: readonly string[],
  output: NodeJS.WriteStream,
): Promise<Outcome> {
  const install = [join(root, 'bin/install-checks.js')];
  if (spawnSync(process.execPath, install, { stdio: 'inherit' }).status !== 0) process.exit(1);
  // Only these tasks' reports may count. Turbo brings back those of the tasks that it has cached.
  for (const path of reportFiles()) unlinkSync(path);
  const child = spawn(
    process.execPath,
    [join(root, 'node_modules/turbo/bin/turbo'), 'run', ...tasks, '--continue'],
    {
      cwd: root,
      stdio: ['ignore', output, 'inherit'],
      env: {
        ...process.env,
        // The kit's own pnpm, for a laptop that has none.
        PATH: [join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter),
        TURBO_TELEMETRY_DISABLED: '1',
        DO_NOT_TRACK: '1',
      },
    },
  );
  const [code] = (await once(child, 'exit')) as [number | null];
  const reports = reportFiles().map(
    (path) => JSON.parse(readFileSync(path, 'utf8')) as VitestReport,
  );
  const sum = (count: keyof VitestReport): number =>
    reports.reduce((total, report) => total + report[count], 0);
  return {
    ok: code === 0,
    passed: sum('numPassedTests'),
    failed: sum('numFailedTests'),
    skipped: sum('numPendingTests'),
  };
}

export function describeOutcome({ ok, passed, failed, skipped }: Outcome): string {
  // A task that fails without a failing test, such as lint, is still a failure.
  return `${passed} passed, ${ok ? failed : Math.max(1, failed)} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`;
}

const reportFiles = (): string[] =>
  [join(root, 'packages'), katasFolder]
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name, '.turbo/tests.json')))
    .filter((path) => existsSync(path));
