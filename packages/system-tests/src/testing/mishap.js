// Loaded into a command with --import. MISHAP="7 kill" kills it just before its seventh change to the
// disk, and MISHAP="7 full" makes that write and every later one fail for lack of space.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const [at, mishap] = (process.env.MISHAP ?? '').split(' ');
const writes = ['appendFile', 'copyFile', 'mkdir', 'rename', 'symlink', 'writeFile'];
let count = 0;

/**
 * Making a folder that exists, or deleting what does not, is no step. To a kill, nor is a draft.
 *
 * @param {string} name
 * @param {string} path
 */
function changesDisk(name, path) {
  if (name.startsWith('mkdir')) return !fs.existsSync(path);
  if (/^(rm|unlink)/.test(name)) return fs.existsSync(path);
  return !(mishap === 'kill' && name.startsWith('copyFile'));
}

/**
 * @param {object} module
 * @param {string} name
 */
function intercept(module, name) {
  /** @type {unknown} */
  const original = Reflect.get(module, name);
  if (typeof original !== 'function') return;
  Reflect.set(module, name, (/** @type {unknown[]} */ ...parameters) => {
    if (changesDisk(name, String(parameters[0])) && ++count >= Number(at)) {
      if (mishap === 'kill') process.kill(process.pid, 'SIGKILL');
      throw Object.assign(new Error('ENOSPC: no space left on device'), {
        code: 'ENOSPC',
        syscall: name,
      });
    }
    /** @type {unknown} */
    const result = Reflect.apply(original, module, parameters);
    return result;
  });
}

for (const name of mishap === 'kill' ? [...writes, 'rm', 'unlink'] : writes) {
  intercept(fs, `${name}Sync`);
  intercept(fs.promises, name);
}
syncBuiltinESMExports();
