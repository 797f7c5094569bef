import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Kata } from '@kata/laws';
import { driver, type RoundState } from '@kata/round';
import { readFolder } from '@kata/store';
import { readContent, type TestOptions, type Toolchain } from '@kata/toolchain';
import { onTestFinished } from 'vitest';
import type { Message } from '../messages.ts';
import { newRound } from '../rounds/change-round.ts';
import { requireRound } from '../rounds/find-round.ts';
import type { NewRoundOptions } from '../rounds/prepare-round.ts';
import { Session } from '../session/session.ts';
import { openWorkbench, type Workbench } from '../workbench.ts';
import { placeholder } from './code.ts';
import { FakeClock } from './fake-clock.ts';
import { fakeToolchain, type Script } from './fake-toolchain.ts';

/** `undefined` deletes a file. */
type Texts = Readonly<Record<string, string | undefined>>;

const templates = {
  free: '',
  ...Object.fromEntries(
    ['ping-pong', 'rotation', 'baby-steps', 'tcr', 'predict'].map((name) => [
      name,
      `rhythm: ${name}`,
    ]),
  ),
  ...Object.fromEntries(
    ['keep-code', 'property-first', 'counterexample', 'bug-hunt', 'legacy', 'twist'].map((name) => [
      name,
      `mode: ${name}`,
    ]),
  ),
  'no-loops': 'constraints: no-loops',
};

const katas: Texts = {
  ...Object.fromEntries(
    Object.entries(templates).map(([name, settings]) => [
      `templates/${name}/README.md`,
      `---\nsummary: A rule.\n${settings}\n---\n# ${name}`,
    ]),
  ),
  'languages/javascript/starter/src/kata-name.js': '',
  'languages/javascript/adapters/life/adapter.js': '',
  'life/README.md': '# Life',
  'life/starter/src/life.ts': '',
  'life/starter/src/life.test.ts': placeholder,
  'life/starter/adapter.ts': '',
  'life/src/index.ts': '',
  'life/bug-hunt/adapter.ts': '',
  'life/legacy/src/life.ts': 'first = 1, second = 1',
  'life/legacy/adapter.ts': 'wired',
  'bowling/README.md': '# Bowling',
  'languages/typescript/starter/src/kata-name.test.ts': placeholder,
  'pegs/README.md': '# Pegs',
  'pegs/starter/src/pegs.ts': 'given',
};

const kata = {
  laws: [{ name: 'first' }, { name: 'second' }],
  plantedBugs: ['one', 'two'].map((name) => ({ name, hint: `Try ${name}.` })),
  twists: [{ name: 'highlife', card: '# HighLife', laws: [{ name: 'twisted' }] }],
} as unknown as Kata;

/** A pair at a small kit in a temporary folder, with a fake clock and toolchain. */
export class Pair {
  readonly root = mkdtempSync(join(tmpdir(), 'kata-workbench-'));
  readonly clock = new FakeClock();
  readonly script: Script = { runTime: 20 };
  readonly workbench: Workbench;
  toolchain = fakeToolchain(this.clock, this.script);
  /** For the languages that have another. */
  readonly toolchains: Record<string, Toolchain> = {};
  session?: Session;
  #messages: Message[] = [];

  constructor() {
    onTestFinished(() => rmSync(this.root, { recursive: true }));
    writeAll(join(this.root, 'katas'), katas);
    this.workbench = openWorkbench({
      root: this.root,
      clock: this.clock,
      toolchainFor: ({ language }) => Promise.resolve(this.toolchains[language] ?? this.toolchain),
      hint: (command) => `pnpm ${command}`,
    });
    this.workbench.catalog.katas.load = () => Promise.resolve(kata);
  }

  get state(): RoundState | undefined {
    return this.session?.status.round?.state;
  }

  get turn(): string | undefined {
    return this.state && driver(this.state);
  }

  /** Starts the watcher, in place of any that was running. */
  async watch(options?: TestOptions): Promise<string[]> {
    this.quit();
    this.session = await this.#newSession(options);
    this.session.hasKeys = true;
    await this.session.tick();
    return this.wait(0.1);
  }

  quit(): void {
    this.clock.cancelTimers();
    this.session = undefined;
  }

  /** What is left after a kill: no process, and so no lock. */
  die(): void {
    this.quit();
    rmSync(this.workbench.store.path('locks'), { recursive: true, force: true });
  }

  /** A single `test`. */
  async test(options?: TestOptions): Promise<string[]> {
    const color = (await this.#newSession(options)).test();
    const heard = await this.wait(0.1);
    await color;
    return heard;
  }

  write(files: Texts): void {
    writeAll(this.workbench.folder, files);
    this.session?.save();
  }

  save(files: Texts, seconds = 0.1): Promise<string[]> {
    this.write(files);
    return this.wait(seconds);
  }

  async press(keys: string): Promise<string[]> {
    for (const key of keys)
      await this.session?.press({ name: key === '\n' ? 'return' : key, sequence: key });
    return this.wait(0.1);
  }

  /** Lets time pass, and returns the gist of each message since the last wait. */
  async wait(seconds: number): Promise<string[]> {
    for (let tick = 0; tick < Math.round(seconds * 10); tick++) {
      await this.clock.advance(100);
      await this.session?.tick();
    }
    return this.#messages.splice(0).flatMap((message) => gist(message) ?? []);
  }

  files(): Record<string, string> {
    return readFolder(this.workbench.folder);
  }

  read(file: string): string | undefined {
    return readContent(join(this.workbench.folder, file))?.bytes.toString();
  }

  /** Writes outside the workbench, such as in `.kata/`. */
  writeInKit(files: Texts): void {
    writeAll(this.root, files);
  }

  async #newSession(options?: TestOptions): Promise<Session> {
    return new Session(
      await requireRound(this.workbench),
      {
        show: (message) => this.#messages.push(message),
      },
      options,
    );
  }
}

/** A pair whose watcher has given its first verdict on a new round. */
export async function play(templateNames = 'free', options: NewRoundOptions = {}): Promise<Pair> {
  const pair = new Pair();
  await newRound(pair.workbench, templateNames.split(' '), options);
  await pair.watch();
  return pair;
}

function gist(message: Message): string | undefined {
  switch (message.type) {
    case 'verdict':
      return [message.verdict.color, message.verdict.breakage?.message].filter(Boolean).join(': ');
    case 'revert':
    case 'take-back':
      return `${message.type} ${message.files.join(' ')}`;
    case 'notice':
      return message.message;
    case 'laws':
      return message.laws.map(({ name, status }) => `${name} ${status}`).join(', ');
    case 'hunt':
      return message.survivor ?? 'No survivor.';
    case 'reset':
      return message.isUndo ? 'undo' : 'reset';
    case 'status':
    case 'running':
    case 'types':
    case 'show-verdict':
      return undefined;
    default:
      return message.type;
  }
}

function writeAll(folder: string, files: Texts): void {
  for (const [file, text] of Object.entries(files)) {
    const path = join(folder, file);
    mkdirSync(dirname(path), { recursive: true });
    if (text === undefined) rmSync(path, { force: true, recursive: true });
    else writeFileSync(path, text);
  }
}
