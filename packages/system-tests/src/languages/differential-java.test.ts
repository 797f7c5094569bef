import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, vi } from 'vitest';
import { differential, runIn, type Outcome } from '../testing/differential.ts';
import { debianRepository, hasDebiansMaven } from '../testing/maven.ts';
import { projects } from '../testing/projects/java.ts';

function mvnTest(workbench: string): Outcome {
  const { status, stdout } = runIn(workbench, ['mvn', '--offline', '--batch-mode', 'test']);
  const total = /Tests run: (\d+), Failures: (\d+), Errors: (\d+), Skipped: (\d+)$/m.exec(stdout);
  if (!total || stdout.includes('The forked VM terminated')) return { passes: status === 0 };
  const [run = 0, failures = 0, errors = 0, skipped = 0] = total.slice(1).map(Number);
  const failed = failures + errors;
  return { passes: status === 0, passed: run - failed - skipped, failed };
}

describe.runIf(hasDebiansMaven)('against mvn test', () => {
  // A laptop whose Maven has downloaded just what Debian has.
  beforeAll(() => {
    const home = mkdtempSync(join(tmpdir(), 'maven-home-'));
    mkdirSync(join(home, '.m2'));
    symlinkSync(debianRepository, join(home, '.m2/repository'));
    vi.stubEnv('JAVA_TOOL_OPTIONS', `-Duser.home=${home} -XX:TieredStopAtLevel=1 -XX:+UseSerialGC`);
    return () => rmSync(home, { recursive: true });
  });

  differential('java', mvnTest, projects);
});
