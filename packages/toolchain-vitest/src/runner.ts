import { broken, contentsOf, Copy } from '@kata/toolchain';
import type { Problem, RunRequest, TestRun, Toolchain, ToolchainOptions } from '@kata/toolchain';
import pLimit from 'p-limit';
import { HostProcess } from './host-process.ts';
import type { Call } from './protocol.ts';

/** Real vitest, kept warm in another process: files in, verdict out. */
export function openRunner(options: ToolchainOptions): Pick<Toolchain, 'begin' | 'close'> {
  const { timeout = 5000, keepsWarm = false } = options;
  const copy = new Copy('tests', options);
  // A run that was cancelled must be over before the copy is changed for the next.
  const inTurn = pLimit(1);
  let warm: HostProcess | undefined;

  function begin(request: RunRequest): TestRun {
    const { files, filter, acceptsSnapshots, kata, usesKataSolution, seed, signal } = request;
    let host: HostProcess | undefined;
    // vitest reads its config once, so a changed config gets a new host. The old may be stuck in it.
    const closeUnfitHost = (): void => {
      if (warm?.canRun(files, copy.path)) return;
      void warm?.close();
      warm = undefined;
    };
    closeUnfitHost();

    async function start(): Promise<HostProcess> {
      await copy.hold(contentsOf(request), request);
      signal.throwIfAborted();
      closeUnfitHost();
      warm ??= new HostProcess({ folder: copy.path, timeout, keepsWarm }, files);
      const subject = { files, filter, acceptsSnapshots, kata: kata?.href, usesKataSolution, seed };
      warm.send({ type: 'begin', subject });
      signal.addEventListener('abort', () => host?.send({ type: 'end' }));
      return (host = warm);
    }

    /** The host's answer, or what `failed` makes of the reason why it gave none. */
    const ask = <Answer extends object>(
      call: Call,
      failed: (problem: Problem) => NoInfer<Answer>,
    ) =>
      inTurn(async (): Promise<Answer> => {
        signal.throwIfAborted();
        const reply = await (host ?? (await start())).ask(call);
        signal.throwIfAborted();
        if (call[0] === 'runTests') copy.finish();
        const answer = 'problem' in reply ? failed(reply.problem) : (reply.answer as Answer);
        return 'color' in answer || 'problem' in answer ? copy.asInWorkbench(answer) : answer;
      });

    return {
      runTests: () => ask(['runTests'], broken),
      written: () => copy.written(),
      checkLaws: (laws) => ask(['checkLaws', laws], (problem) => ({ laws: [], problem })),
      hunt: () => ask(['hunt'], () => []),
      findUncovered: () => ask(['findUncovered'], (problem) => ({ problem })),
      callAdapter: (...call) => ask(['callAdapter', ...call], (problem) => ({ problem })),
    };
  }
  return { begin, close: () => Promise.all([warm?.close(), inTurn(() => copy.close())]) };
}
