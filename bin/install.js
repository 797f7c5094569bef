import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageManager } from './manifest.js';

// Given a bare name, PowerShell picks npm's .ps1 script, and by default refuses to run it.
export const npx = process.platform === 'win32' ? 'npx.cmd' : 'npx';

// Another pnpm may not read the lockfile or the settings, so this one does every install.
const pnpm = `${npx} -y ${packageManager}`;
const isRunByIt = process.env.npm_config_user_agent?.startsWith(
  `${packageManager.replace('@', '/')} `,
);

/**
 * Installs a kit's dependencies unless it has those of its lockfile, and ends the process if that fails.
 *
 * @param {string} kit The kit's folder.
 */
export function installIfNeeded(kit) {
  if (isInstalled(kit)) return;

  console.error('Installing the kit. After this it needs no network.');
  const { status } = spawnSync(
    `${isRunByIt ? 'pnpm' : pnpm} install --frozen-lockfile --reporter=append-only`,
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
    `The install failed. Check the network, and run this in ${kit}:\n  ${pnpm} kata:doctor`,
  );
  process.exit(1);
}

/** @param {string} kit */
function isInstalled(kit) {
  // pnpm writes this file last, so an install that was cut short is run again.
  if (!existsSync(join(kit, 'node_modules/.modules.yaml'))) return false;
  const [wanted, installed] = ['pnpm-lock.yaml', 'node_modules/.pnpm/lock.yaml'].map((file) =>
    workspaceLock(join(kit, file)),
  );
  return wanted === installed;
}

/**
 * A lockfile's last YAML document. That is the workspace's, and pnpm keeps a copy of it on installing.
 *
 * @param {string} path
 */
function workspaceLock(path) {
  const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
  return text
    .replaceAll('\r', '')
    .split('---\n')
    .findLast((part) => part.trim())
    ?.trim();
}
