import { execFileSync, spawnSync } from 'node:child_process';
import { afterEach, expect, test } from 'vitest';

const socket = ['-u', '-L', `kata-test-${process.pid}`];
const hasTmux = spawnSync('tmux', ['-V']).status === 0;
const isRequired = Boolean(process.env.CI) && process.platform !== 'win32';

if (!hasTmux && !isRequired)
  console.warn('tmux is not installed, so the tests in a real terminal are skipped.');

/** A test that needs tmux. */
export const inTerminal = test.skipIf(!hasTmux && !isRequired);

const tmux = (...words: readonly string[]): string =>
  execFileSync('tmux', [...socket, '-f', '/dev/null', ...words], {
    encoding: 'utf8',
    // pnpm has set INIT_CWD to the real kit, from where typed paths would start.
    env: { ...process.env, NO_COLOR: '', INIT_CWD: undefined },
  });

/** A real terminal, which is closed after each test. */
export class Terminal {
  constructor(private readonly kit: string) {
    afterEach(() => void spawnSync('tmux', [...socket, 'kill-server']));
  }

  open(columns: number, rows: number, ...command: readonly string[]): void {
    this.#start(columns, rows, process.execPath, 'bin/kata.js', ...command);
  }

  /** Types a line at a shell's prompt. */
  openShell(line: string): void {
    this.#start(120, 100, 'bash', '--norc');
    this.press(line, 'Enter');
  }

  #start(columns: number, rows: number, ...command: readonly string[]): void {
    tmux(
      'new-session',
      '-d',
      '-x',
      String(columns),
      '-y',
      String(rows),
      '-c',
      this.kit,
      ...command,
    );
  }

  press(...keys: readonly string[]): void {
    tmux('send-keys', ...keys);
  }

  text(): string {
    return tmux('capture-pane', '-p').replaceAll('\u00a0', ' ');
  }

  textWithColors(): string {
    return tmux('capture-pane', '-p', '-e');
  }

  async shows(expected: RegExp | string): Promise<void> {
    await expect.poll(() => this.text(), { timeout: 60_000 }).toMatch(expected);
  }
}
