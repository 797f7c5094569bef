import { spawnSync } from 'node:child_process';
import { emitKeypressEvents, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';
import type { Session } from '@kata/workbench';

/** Presses the keys that come from standard input, until that ends. */
export async function readKeys(session: Session): Promise<void> {
  const { stdin } = process;
  // Otherwise a key would wait for Enter. Node gives the terminal back when the process ends.
  if (stdin.isTTY) stdin.setRawMode(true);
  const press = lineByLine(session);
  const keys = new PassThrough();
  let pressed = Promise.resolve();
  emitKeypressEvents(keys);
  keys.on('keypress', (_, key: Key) => {
    if (key.ctrl && key.name === 'c') process.exit();
    pressed = pressed.then(() => press(key));
  });
  for await (const text of stdin.setEncoding('utf8'))
    keys.write(String(text).replaceAll('\r\n', '\n'));
  await pressed;
}

/** `echo` and an editor's shell end each key with a newline. That is Enter only on an empty line, or after an answer. */
function lineByLine(session: Session): (key: Key) => Promise<void> {
  let isLineEmpty = true;
  return async (key) => {
    const isNewline = key.name === 'enter';
    const isEnter = isNewline && (isLineEmpty || Boolean(session.status.prompt?.typed));
    isLineEmpty = isNewline;
    if (isEnter) await session.press({ ...key, name: 'return' });
    else if (!isNewline) await session.press(key);
  };
}

/** A job that was started with `&` is stopped as soon as it touches its terminal. Windows has no such jobs. */
export function isInBackground(): boolean {
  if (process.platform === 'win32') return false;
  const asked = ['-o', 'pgid=', '-o', 'tpgid=', '-p', String(process.pid)];
  const { status, stdout } = spawnSync('ps', asked, { encoding: 'utf8' });
  const [ownGroup, foreground = 0] = status === 0 ? stdout.trim().split(/\s+/).map(Number) : [];
  return foreground > 0 && foreground !== ownGroup;
}
