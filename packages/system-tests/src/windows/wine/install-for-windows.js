import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Copies the kit, and installs Windows' libraries in the copy. Wine shows a link as the folder
 * that it leads to, so nothing in the copy may depend on one.
 *
 * @param {string} checkout
 * @param {string} kit
 */
export function installForWindows(checkout, kit) {
  const list = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const files = execFileSync('git', list, { cwd: checkout, encoding: 'utf8' }).split('\0');
  for (const file of files.filter((each) => each && existsSync(join(checkout, each))))
    cpSync(join(checkout, file), join(kit, file));

  execFileSync(
    join(checkout, 'node_modules/.bin/pnpm'),
    [
      ...['install', '--frozen-lockfile', '--ignore-scripts', '--reporter=append-only'],
      ...['--os=win32', '--cpu=x64'],
      ...['--config.node-linker=hoisted', '--config.package-import-method=copy'],
    ],
    { cwd: kit, encoding: 'utf8' },
  );

  // Found through node_modules, the kit's own packages would pass for libraries.
  const paths = {
    '@kata/constraints/*': ['../packages/constraints/src/*'],
    '@kata/*': ['../packages/*/src/index'],
  };
  const tsconfig = { extends: '../tsconfig.json', compilerOptions: { paths }, include: ['.'] };
  for (const folder of ['packages', 'katas'])
    writeFileSync(join(kit, folder, 'tsconfig.json'), JSON.stringify(tsconfig));
}
