import { execFileSync } from 'node:child_process';
import type { ScratchKit } from '@kata/scratch';

/** Installs bun beside a scratch kit's files, and returns its path. The kit itself does not depend on it. */
export function fetchBun(kit: ScratchKit): string {
  kit.write('peer/package.json', '{}');
  execFileSync('npm', ['install', '--silent', '--no-audit', 'bun@1.5'], { cwd: kit.path('peer') });
  return kit.path('peer/node_modules/.bin/bun');
}
