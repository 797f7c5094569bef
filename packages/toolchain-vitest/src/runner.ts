import {
  broken,
  Cancelled,
  contentsOf,
  Copy,
  withFilter,
  type AdapterAnswer,
  type LawsOutcome,
  type Problem,
  type RunRequest,
  type TestRun,
  type ToolchainOptions,
  type Verdict,
} from '@kata/toolchain';
import pLimit from 'p-limit';
import { HostProcess } from './host-process.ts';
import type { Call } from './protocol.ts';

const noTestRan = {
  message: 'No test ran. Write one in a file under src/ with .test in its name.',
};

/** Real vitest, kept warm in another process: files in, verdict out. */
export class Runner {
  readonly #copy: Copy;
  /** A run that was cancelled must be over before the copy is changed for the next. */
  readonly #inTurn = pLimit(1);
  #host?: HostProcess;
  #run?: TestRun;

  constructor(private readonly options: ToolchainOptions) {
    this.#copy = new Copy('tests', options);
  }

  /** Begins on a save, and ends the run on the one before. */
  begin(request: RunRequest): TestRun {
    this.#run?.end();
    // Its config may be what the run before is stuck in.
    this.#closeHostUnlessItRuns(request);
    const [copy, ending] = [this.#copy, new AbortController()];
    let host: HostProcess | undefined;

    /** The host's answer, or what `failed` makes of the reason why it gave none. */
    const ask = <Answer>(call: Call, failed: (problem: Problem) => Answer): Promise<Answer> =>
      this.#inTurn(async () => {
        ending.signal.throwIfAborted();
        if (!host) await copy.hold(contentsOf(request), request);
        ending.signal.throwIfAborted();
        host ??= this.#hostFor(request);
        const reply = await host.ask(call);
        ending.signal.throwIfAborted();
        return 'problem' in reply ? failed(reply.problem) : (reply.answer as Answer);
      });
    const named = <Answer extends object>(answer: Answer): Answer =>
      'problem' in answer ? copy.asInWorkbench(answer) : answer;

    return (this.#run = {
      async runTests() {
        const verdict = copy.asInWorkbench(await ask<Verdict>({ method: 'runTests' }, broken));
        return withFilter(
          verdict.lacksTests ? { ...verdict, breakage: noTestRan } : verdict,
          request,
        );
      },
      written: () => copy.written(),
      checkLaws: (request) =>
        ask<LawsOutcome>({ method: 'checkLaws', request }, (problem) => ({
          laws: [],
          problem,
        })).then(named),
      hunt: () => ask({ method: 'hunt' }, () => []),
      callAdapter: (name, parameters) =>
        ask<AdapterAnswer>({ method: 'callAdapter', name, parameters }, (problem) => ({
          problem,
        })).then(named),
      end() {
        if (!ending.signal.aborted) host?.send({ type: 'end' });
        ending.abort(new Cancelled());
      },
    });
  }

  async close(): Promise<void> {
    this.#run?.end();
    await Promise.all([this.#host?.close(), this.#inTurn(() => this.#copy.close())]);
  }

  /** vitest reads its config once, so a changed config gets a new host. */
  #closeHostUnlessItRuns({ files }: RunRequest): void {
    if (this.#host?.canRun(files, this.#copy.path)) return;
    void this.#host?.close();
    this.#host = undefined;
  }

  #hostFor(request: RunRequest): HostProcess {
    const { files, filter, acceptsSnapshots, kata, usesKataSolution } = request;
    const { timeout = 5000, keepsWarm } = this.options;
    this.#closeHostUnlessItRuns(request);
    this.#host ??= new HostProcess(
      { folder: this.#copy.path, timeout, spares: keepsWarm ? 2 : 0 },
      files,
    );
    const subject = { files, filter, acceptsSnapshots, kata: kata?.href, usesKataSolution };
    this.#host.send({ type: 'begin', subject });
    return this.#host;
  }
}
