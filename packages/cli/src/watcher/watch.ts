import type { Key } from 'node:readline';
import { statedRules } from '@kata/round';
import { BadInput, explain } from '@kata/store';
import type { TestOptions } from '@kata/toolchain';
import { findRound, newRound, requireRound, Session, type Workbench } from '@kata/workbench';
import { thisWorkbench } from '../kit/workbench.ts';
import { hint } from '../terminal/hint.ts';
import { isTerminal } from '../terminal/is-terminal.ts';
import { describeRound } from '../views/rules.ts';
import { jsonDisplay } from './json-display.ts';
import { PlainDisplay } from './plain-display.ts';
import { isInBackground, readKeys } from './read-keys.ts';
import { ScreenDisplay } from './screen-display.ts';

/** `pnpm test --watch`. It runs until it is told to quit. */
export async function watch(
  { json, timeout }: { json: boolean; timeout?: number },
  tests: TestOptions,
): Promise<void> {
  const workbench = thisWorkbench({ timeout, keepsWarm: true });
  const { locks } = workbench.store;
  // On a disk that takes no claim, verdicts go on, and the session says what is wrong.
  if (!(await locks.take('watcher', 300).catch((error: unknown) => explain(error)))) {
    throw new BadInput(
      `A watcher is already running (process ${locks.holderOf('watcher') ?? 'unknown'}). Use its terminal, or quit it there with q.`,
    );
  }
  // A damaged file is refused here, before the screen would hide the message.
  const greeting = (await findRound(workbench)) ? undefined : await openFirstRound(workbench);
  const open = await requireRound(workbench);

  const press = (key: Key): void => void session.press(key);
  const screen = !json && isTerminal(process.stdout) ? new ScreenDisplay(press) : undefined;
  const display = screen ?? (json ? jsonDisplay : new PlainDisplay());
  const session = new Session(
    open,
    {
      everyLaw: json,
      show: (message, status) =>
        message.type === 'quit' ? process.exit() : display.show(message, status),
    },
    tests,
  );
  // JSON shows no questions, so its keys come only from a program, through a pipe.
  session.hasKeys = screen !== undefined || !process.stdin.isTTY || !(json || isInBackground());
  endWithParent();

  const message = greeting ?? `Watching the workbench: ${describeRound(open.status)}.`;
  const lines = screen ? [message] : [message, ...statedRules(open.state)];
  if (!screen || greeting)
    display.show({ type: 'notice', message: lines.join('\n') }, session.status);
  session.watch();
  if (!screen && session.hasKeys) void readKeys(session).finally(() => (session.hasKeys = false));
}

/** Returns what to say about it. */
async function openFirstRound(workbench: Workbench): Promise<string> {
  const { round, code } = await newRound(workbench, ['ping-pong']);
  const undo =
    code === 'deleted'
      ? ` \`${hint('kata:reset --undo')}\` brings back the code that was there.`
      : '';
  return `No round was open, so this is ${describeRound(round)}. Start with katas/workbench/README.md.${undo}`;
}

/** pnpm cannot pass on a kill that it never saw coming. The workers end with this process in turn. */
function endWithParent(): void {
  const parent = process.ppid;
  // Windows keeps a dead parent's id, and lists every process on the machine to find it.
  if (process.platform !== 'win32')
    setInterval(() => process.ppid !== parent && process.exit(), 1000);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
}
