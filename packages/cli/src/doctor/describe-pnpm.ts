import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { root } from '../kit/places.ts';
import { npx } from '../terminal/hint.ts';
import { needsRun, ownPnpm } from '../terminal/own-pnpm.ts';

/** What to type with this laptop's pnpm. The kit brings its own, so no answer is a failure. */
export function describePnpm(): string {
  const path = ownPnpm();
  const useTheKits = `so type \`${npx()} pnpm\` for \`pnpm\``;
  if (!path) return `you have none of your own, ${useTheKits}`;
  const version = start(path);
  if (!version) return `yours does not start in this folder, ${useTheKits}`;
  return needsRun(version)
    ? `${version} keeps the options of \`test\` for itself, so type \`${basename(path)} run test --watch\``
    : `${version} runs the kit's commands`;
}

/**
 * Gives the version. Corepack, and pnpm 10 before 10.6, download the version in package.json when
 * they first start in the kit. That had better happen now than on the day.
 */
function start(path: string): string | undefined {
  const { stdout } = spawnSync(`"${path}" --version`, {
    cwd: root,
    shell: true,
    encoding: 'utf8',
    timeout: 60_000,
    // With no network, the retries would take over a minute.
    env: { ...process.env, npm_config_fetch_retries: '0' },
  });
  return /^\d+\.\d+\.\d+/m.exec(stdout)?.[0];
}
