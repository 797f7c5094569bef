import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const linker = 'x86_64-w64-mingw32-ld';

/** The line that says what to install, if anything. */
export const whatIsMissing = () =>
  ['wine', linker, 'micromamba'].some((program) => spawnSync(program, ['--version']).error)
    ? "test:windows needs Windows, or Linux with micromamba and Debian's wine, wine64 and binutils-mingw-w64-x86-64."
    : undefined;

/** A fresh Windows 10 with Node and Python, which is deleted when this process ends. */
export class Wine {
  #folder = mkdtempSync(join(tmpdir(), 'kata-wine-'));
  drive = join(this.#folder, 'drive_c');
  #env = {
    ...process.env,
    LANG: 'C.UTF-8',
    LC_ALL: 'C.UTF-8',
    WINEPREFIX: this.#folder,
    WINEARCH: 'win64',
    WINEDEBUG: '-all',
    WINEPATH: 'C:\\programs',
    // No .NET, no browser, and no entries in the desktop's menus.
    WINEDLLOVERRIDES: 'mscoree=;mshtml=;winemenubuilder.exe=',
  };

  constructor() {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
    process.on('exit', () => {
      for (const option of ['--kill', '--wait'])
        spawnSync('wineserver', [option], { env: this.#env });
      rmSync(this.#folder, { recursive: true, force: true });
    });
    // Wine's services would hold a pipe open, and keep the call from returning.
    execFileSync('wine', ['winecfg', '-v', 'win10'], { env: this.#env, stdio: 'ignore' });
    this.#addRandomNumbers();
    execFileSync('micromamba', [
      ...['create', '--yes', '--quiet', '--prefix', join(this.drive, 'programs')],
      ...['--platform', 'win-64', '--override-channels', '--channel', 'conda-forge'],
      ...[`nodejs=${process.env.WINDOWS_NODE ?? '22'}`, 'python=3.12'],
    ]);
  }

  /**
   * Runs Windows Node, and returns its exit code.
   *
   * @param {string[]} words
   * @param {string} cwd
   * @param {NodeJS.ProcessEnv} env
   */
  async node(words, cwd, env) {
    // Windows Node cannot write to a Unix pipe, so its output goes through a file.
    const log = join(this.#folder, 'output');
    const output = openSync(log, 'a');
    const node = spawn('wine', ['node', ...words], {
      cwd,
      env: { ...this.#env, ...env },
      stdio: ['ignore', output, output],
    });
    const follow = ['--lines=+1', '--follow', `--pid=${String(node.pid)}`, log];
    await Promise.all([
      once(node, 'exit'),
      once(spawn('tail', follow, { stdio: 'inherit' }), 'exit'),
    ]);
    return node.exitCode ?? 1;
  }

  /** esbuild needs a library that Wine 8 lacks. Its one function exists under another name. */
  #addRandomNumbers() {
    const definition = join(this.#folder, 'bcryptprimitives.def');
    writeFileSync(definition, 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n');
    const library = join(this.drive, 'windows/system32/bcryptprimitives.dll');
    execFileSync(linker, ['--shared', '--entry=0', definition, '-o', library]);
  }
}
