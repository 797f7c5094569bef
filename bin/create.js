#!/usr/bin/env node
// What `npx` runs from a tarball or a git URL: it copies the kit to a new folder and installs it.
import { existsSync, readdirSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installIfNeeded, npx } from './install.js';
import { version } from './manifest.js';
import { requireRecentNode } from './node-version.js';

const usage = `Usage: ${npx} -y SOURCE FOLDER

Makes a coderetreat workspace in a new or empty folder, and installs it.

Example:
  ${npx} -y file:coderetreat-kit-${version}.tgz saturday`;

const source = fileURLToPath(new URL('..', import.meta.url));
const leftBehind = ['node_modules', '.git', '.kata', '.turbo', '.npmignore'];
const workbench = join(source, 'katas', 'workbench');

/** npm leaves these files out of a tarball, so each travels as a copy in `bin/copies-for-packing`. */
const copies = { gitignore: '.gitignore', 'pnpm-lock.yaml': 'pnpm-lock.yaml' };

requireRecentNode();
const [typed, ...extra] = process.argv.slice(2);
if (typed === '--help' || typed === '-h') console.log(usage);
else if (typed === '--version') console.log(version);
else if (!typed || typed.startsWith('-') || extra.length > 0) refuse(usage);
else
  await create(typed).catch((/** @type {unknown} */ error) =>
    refuse(`${String(error)}. Choose another folder.`),
  );

/** @param {string} typed */
async function create(typed) {
  const kit = resolve(typed);
  if (existsSync(kit) && readdirSync(kit).length > 0)
    refuse(`${kit} is not empty. Choose a new or empty folder.`);

  await cp(source, kit, {
    recursive: true,
    filter: (path) => path !== workbench && !leftBehind.includes(basename(path)),
  });
  for (const [copy, file] of Object.entries(copies))
    await cp(join(kit, 'bin/copies-for-packing', copy), join(kit, file));
  installIfNeeded(kit);

  console.log(
    `\nThe kit is ready. Next:\n  cd "${typed}"\n  ${npx} pnpm kata:doctor\n  ${npx} pnpm test --watch`,
  );
}

/**
 * @param {string} message
 * @returns {never}
 */
function refuse(message) {
  console.error(message);
  process.exit(2);
}
