import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { packageManager } from './manifest.js';

// Given a bare name, PowerShell picks npm's .ps1 script, and by default refuses to run it.
export const npx = process.platform === 'win32' ? 'npx.cmd' : 'npx';

// Another pnpm may not read the lockfile or the settings, so this one does every install.
const pnpm = `${npx} -y ${packageManager}`;
const isRunByIt = process.env.npm_config_user_agent?.startsWith(
  `${packageManager.replace('@', '/')} `,
);

/** A third of all the libraries serve only the kit's own checks. They belong to this package. */
const checks = 'system-tests';

// pnpm's records of an install. It writes the settings last.
const installedLock = 'node_modules/.pnpm/lock.yaml';
const installedSettings = 'node_modules/.modules.yaml';

/**
 * Installs a kit's dependencies unless it has those of its lockfile, and ends the process if that fails.
 *
 * @param {string} kit The kit's folder.
 */
export function installIfNeeded(kit, { withChecks = false } = {}) {
  if (isInstalled(kit, withChecks)) return;

  console.error(
    withChecks
      ? "Installing the tools that check the kit's own code. A round needs none of them."
      : 'Installing the kit. After this it needs no network.',
  );
  // After an upgrade, pnpm would refuse the old settings, and keep old entries for the checks.
  if (!isInstalled(kit, false))
    for (const record of [installedSettings, installedLock])
      if (existsSync(join(kit, record))) unlinkSync(join(kit, record));
  const filter = withChecks ? '' : ` --filter="!@kata/${checks}"`;
  const { status } = spawnSync(
    `${isRunByIt ? 'pnpm' : pnpm} install --frozen-lockfile --reporter=append-only${filter}`,
    {
      cwd: kit,
      shell: true,
      // npx would warn of each setting that pnpm 9 or 10 has passed on.
      env: { ...process.env, npm_config_loglevel: 'error' },
      // Standard output belongs to the command, which may have been asked for JSON.
      stdio: ['ignore', process.stderr, process.stderr],
    },
  );
  if (status === 0) return;

  console.error(
    `The install failed. Check the network, and run this in ${kit}:\n  ${pnpm} ${withChecks ? 'check' : 'kata:doctor'}`,
  );
  process.exit(1);
}

/**
 * pnpm keeps those entries of the lockfile that it has installed.
 *
 * @param {string} kit
 * @param {boolean} withChecks
 */
function isInstalled(kit, withChecks) {
  // An install that was cut short is run again.
  if (!existsSync(join(kit, installedSettings))) return false;
  const wanted = entriesOf(join(kit, 'pnpm-lock.yaml'));
  const installed = entriesOf(join(kit, installedLock));
  const [start, end] = ['importers:', 'packages:'].map((heading) => wanted.indexOf(heading));
  const needed = withChecks
    ? wanted
    : wanted.slice(start, end).filter((entry) => !entry.startsWith(`packages/${checks}:`));
  const [isWanted, isThere] = [new Set(wanted), new Set(installed)];
  return (
    needed.every((entry) => isThere.has(entry)) && installed.every((entry) => isWanted.has(entry))
  );
}

/** @param {string} lockfile */
function entriesOf(lockfile) {
  const text = existsSync(lockfile) ? readFileSync(lockfile, 'utf8') : '';
  return text
    .replaceAll('\r', '')
    .split('\n\n')
    .map((entry) => entry.trim());
}
