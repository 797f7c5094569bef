// Runs the tests of the folder above on Windows Node: directly on Windows, and under Wine on Linux.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installForWindows } from './install-for-windows.js';
import { Wine, whatIsMissing } from './wine.js';

const checkout = fileURLToPath(new URL('../../../../..', import.meta.url));
const [tests, report] = ['packages/system-tests', '.turbo/slow-tests.json'];
const vitest = ['../../node_modules/vitest/vitest.mjs', 'run', '--project', 'windows'];
const words = [...vitest, ...process.argv.slice(2)];

process.exitCode = process.platform === 'win32' ? runDirectly() : await runUnderWine();

function runDirectly() {
  const cwd = join(checkout, tests);
  return spawnSync(process.execPath, words, { cwd, stdio: 'inherit' }).status ?? 1;
}

async function runUnderWine() {
  const missing = whatIsMissing();
  if (missing) {
    console.error(missing);
    return 1;
  }
  const wine = new Wine();
  const kit = join(wine.drive, 'kata scratch é');
  installForWindows(checkout, kit);
  const code = await wine.node(words, join(kit, tests), { KATA_IS_SCRATCH: 'true' });
  if (existsSync(join(kit, tests, report)))
    cpSync(join(kit, tests, report), join(checkout, tests, report));
  return code;
}
