import { pathToFileURL } from 'node:url';
import { bundle } from '@kata/bundle';
import type {
  AdapterAnswer,
  Coverage,
  LawsOutcome,
  LawsRequest,
  Problem,
  Verdict,
} from '@kata/toolchain';
import { broken, isChosen, shortened, withFilter } from '@kata/toolchain';
import type { Subject } from '../protocol.ts';
import { filesToRun } from '../source/test-files.ts';
import { whyUnrunnable } from '../source/why-unrunnable.ts';
import { AdapterCalls } from './adapter-calls.ts';
import { checkLaws } from './check-laws.ts';
import { findUncovered } from './find-uncovered.ts';
import { hunt } from './hunt.ts';
import { JobRunner, type Host } from './job-runner.ts';
import { toVerdict } from './to-verdict.ts';
import { warningsOn } from './warnings.ts';

/** All that can be asked about the code of one save by running it. */
export class VitestRun {
  readonly #jobs: JobRunner;
  readonly #calls: AdapterCalls;
  readonly #tests: readonly string[];
  readonly #warnings: readonly string[];
  /** The URL of the kata's bundle, once it has been needed. */
  #kata?: string;

  constructor(
    private readonly subject: Subject,
    private readonly host: Host,
  ) {
    const { files } = subject;
    const { choose, warnings } = host.config;
    const { tests, setUp } = filesToRun(files);
    this.#jobs = new JobRunner({ ...subject, setUp, unwritten: new Map() }, host);
    this.#tests = choose([...files.keys()], tests);
    this.#calls = new AdapterCalls(this.#jobs);
    this.#warnings = [...warnings, ...warningsOn(files, tests, this.#tests)];
  }

  async runTests(): Promise<Verdict> {
    return withFilter({ ...(await this.#verdict()), warnings: this.#warnings }, this.subject);
  }

  async checkLaws(request: LawsRequest): Promise<LawsOutcome> {
    return checkLaws(this.#jobs, { ...request, kata: await this.#bundleKata() });
  }

  async hunt(): Promise<string[]> {
    return hunt(this.#jobs, await this.#bundleKata(), this.#tests);
  }

  async findUncovered(): Promise<Coverage> {
    const problem = this.#obstacle();
    return problem ? { problem } : findUncovered(this.#jobs, this.#chosenTests());
  }

  callAdapter(name: string, parameters: readonly unknown[]): Promise<AdapterAnswer> {
    return this.#calls.call({ name, parameters });
  }

  end(): void {
    this.#jobs.end(this.#kata);
  }

  async #verdict(): Promise<Verdict> {
    const jobs = this.#jobs;
    const problem = this.#obstacle();
    if (problem) return broken(problem);

    const solutionOf = jobs.save.usesKataSolution ? await this.#bundleKata() : undefined;
    const { result, reports, death } = await jobs.run(
      { type: 'test', solutionOf },
      this.#chosenTests(),
    );
    const printed = reports.map((report) => (report.type === 'output' ? report.text : '')).join('');
    const output = shortened(printed);
    if (death) {
      const waits = ' Or does it wait for a `done` or a promise that never comes?';
      const message = jobs.blame(death.during || 'The test run', death);
      return broken({ message: death.cause === 'timeout' ? message + waits : message }, output);
    }
    const unwritten = [...jobs.save.unwritten.values()];
    const unhandledErrors = this.host.vitest.project.config.dangerouslyIgnoreUnhandledErrors
      ? []
      : result.unhandledErrors;
    return toVerdict(
      { ...result, unhandledErrors },
      { root: jobs.root, files: this.subject.files, unwritten, output },
    );
  }

  #obstacle(): Problem | undefined {
    return whyUnrunnable(this.subject.files) ?? this.host.vitest.missingSetUp();
  }

  #chosenTests(): string[] {
    return this.#tests.filter((file) => isChosen(file, this.subject));
  }

  async #bundleKata(): Promise<string> {
    const { kata } = this.subject;
    if (!kata) throw new Error('Laws and planted bugs need the module of a kata.');
    return (this.#kata ??= pathToFileURL(await bundle(new URL(kata))).href);
  }
}
