#!/usr/bin/env node
// Starts every command. It runs before anything is installed, so it is plain JavaScript.
import { readdirSync, realpathSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { installIfNeeded } from './install.js';
import { version } from './manifest.js';
import { requireRecentNode } from './node-version.js';

const words = process.argv.slice(2).filter((word) => word !== '--');
const name = String(process.argv[2]).replace(/^kata:/, '');
// What follows the file of `run` is for the pair's program.
if (words.slice(0, name === 'run' ? 2 : undefined).includes('--version')) {
  console.log(version);
  process.exit();
}

requireRecentNode();

const kit = asTheDiskSpells(fileURLToPath(new URL('..', import.meta.url)));
installIfNeeded(kit);

const packages = pathToFileURL(`${kit}/packages/`);
const commands = new URL('cli/src/commands/', packages);
const file = `${name}.ts`;
const isCommand = readdirSync(commands).includes(file);
if (isCommand) process.argv.splice(2, 1);
/** @type {unknown} */
const bundle = await import(new URL('bundle/src/index.js', packages).href);
const { load } = /** @type {typeof import('../packages/bundle/src/index.js')} */ (bundle);
await load(new URL(isCommand ? file : 'help.ts', commands));

/**
 * Node keeps a path as it was typed, such as c:\KIT for C:\kit, and vite asks the disk. With both
 * spellings about, vitest would be loaded twice.
 *
 * @param {string} typed
 */
function asTheDiskSpells(typed) {
  try {
    const real = realpathSync.native(typed);
    // A network drive keeps its letter, which cmd.exe needs.
    return real.startsWith('\\\\') ? typed : real;
  } catch {
    // A RAM disk on Windows cannot be asked.
    return typed;
  }
}
