import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative } from 'node:path';
import {
  realKit,
  runCommand,
  startCommand,
  type Finished,
  type Options,
  type Running,
} from './command.ts';

const notCopied = new Set([
  '.git',
  '.kata',
  '.kata-spare',
  'day.yaml',
  'node_modules',
  join('katas', 'workbench'),
]);

/** A facilitator's own plan and templates, like a pair's round, must not sway the kit's tests. */
function belongsToKit(path: string): boolean {
  const name = relative(realKit, path);
  if (dirname(name) === join('katas', 'templates'))
    return fs.existsSync(join(path, 'package.json'));
  return !notCopied.has(name) && !/^\.(turbo|vite)/.test(basename(path));
}

/** Under Wine, which can make no link to borrow with, the tests run in a copy and use that. */
const isScratchAlready = Boolean(process.env.KATA_IS_SCRATCH);

/** A copy of the kit with no round open. It borrows the real one's libraries. */
export class ScratchKit {
  readonly folder = fs.realpathSync.native(
    isScratchAlready ? realKit : fs.mkdtempSync(join(tmpdir(), 'kata scratch é ')),
  );
  readonly #started: Running[] = [];

  constructor() {
    if (isScratchAlready) return;
    for (const name of fs.readdirSync(realKit)) this.#copy(name);
    const libraries = join(realKit, 'node_modules');
    fs.mkdirSync(this.path('node_modules'));
    for (const name of fs.readdirSync(libraries)) {
      const isCacheOrFile =
        /^\.(cache|vite)/.test(name) || fs.statSync(join(libraries, name)).isFile();
      if (name === '@kata' || name === '.modules.yaml') this.#copy(join('node_modules', name));
      else if (!isCacheOrFile)
        fs.symlinkSync(join(libraries, name), this.path('node_modules', name), 'junction');
    }
    // If its lockfile asked for any others, a command would install over the borrowed libraries.
    this.write('pnpm-lock.yaml', this.read('node_modules/.pnpm/lock.yaml'));
  }

  path(...names: readonly string[]): string {
    return join(this.folder, ...names);
  }

  read(file: string): string {
    return fs.readFileSync(this.path(file), 'utf8');
  }

  write(file: string, contents: string | Uint8Array): void {
    fs.mkdirSync(dirname(this.path(file)), { recursive: true });
    fs.writeFileSync(this.path(file), contents);
  }

  run(words: readonly string[], options: Options = {}): Promise<Finished> {
    return runCommand(words, { ...options, kit: this.folder });
  }

  start(words: readonly string[], options: Options = {}): Running {
    const running = startCommand(words, { ...options, kit: this.folder });
    this.#started.push(running);
    return running;
  }

  /** Stops what was started, and forgets the round and the retreat. */
  async clear(): Promise<void> {
    await Promise.all(this.#started.splice(0).map((running) => running.stop()));
    for (const name of ['.kata', 'katas/workbench']) await remove(this.path(name));
  }

  async remove(): Promise<void> {
    await this.clear();
    if (!isScratchAlready) await remove(this.folder);
  }

  /** Links between packages are relative, so in the copy they lead to the copy. */
  #copy(name: string): void {
    fs.cpSync(join(realKit, name), this.path(name), {
      recursive: true,
      verbatimSymlinks: true,
      filter: belongsToKit,
    });
  }
}

/** On Windows a folder stays until the last process that stands in it has ended. */
const remove = (folder: string): Promise<void> =>
  fs.promises.rm(folder, { recursive: true, force: true, maxRetries: 30 });
