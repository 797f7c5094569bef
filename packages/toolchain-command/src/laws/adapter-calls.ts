import type { Problem, RunRequest, TestRun } from '@kata/toolchain';
import type { Language } from '../language/language.ts';
import { namesUnwritten } from '../verdict/problems.ts';
import type { AdapterHost, Loaded } from './adapter-host.ts';
import { checkLaws } from './check-laws.ts';

interface Options {
  readonly language: Language;
  /** Missing for a language that cannot call an adapter. */
  readonly host?: () => Promise<AdapterHost>;
  /** Milliseconds for a law. */
  readonly timeout: number;
}

/** The part of a test run that goes through the pair's adapter. */
export function adapterCalls(
  { language, host, timeout }: Options,
  request: RunRequest,
  signal: AbortSignal,
): Pick<TestRun, 'checkLaws' | 'callAdapter'> {
  const { adapter = 'adapter' } = language.files;
  const problem = (message: string): { problem: Problem } => ({ problem: { message } });

  async function load(): Promise<Loaded> {
    if (!host) return problem(`The laws cannot call code that is played with ${language.title}.`);
    if (!request.files.has(adapter)) return problem(`There is no ${adapter}.`);
    const loaded = await (await host()).load(request, signal);
    signal.throwIfAborted();
    return loaded;
  }
  const call: Parameters<typeof checkLaws>[1] = async (words, callSignal) =>
    host ? (await host()).call(request, words, callSignal) : { error: 'There is no adapter.' };

  return {
    async checkLaws(laws) {
      const loaded = await load();
      if ('problem' in loaded) {
        const isUnwritten =
          loaded.problem.file === adapter && namesUnwritten(loaded.problem, language);
        return { laws: [], problem: loaded.problem, isUnwritten };
      }
      const { kata } = request;
      const job = kata && { ...laws, kata, timeout, exports: loaded.exports };
      return { laws: job ? await checkLaws(job, call, signal) : [] };
    },

    async callAdapter(name, parameters) {
      const loaded = await load();
      if ('problem' in loaded) return loaded;
      const { functions, values } = loaded.exports;
      if (!functions.includes(name)) return { value: values[name] };
      const answer = await call([name, ...parameters], signal);
      signal.throwIfAborted();
      return 'error' in answer ? problem(answer.error) : { value: answer.value };
    },
  };
}
