import { join } from 'node:path';
import { readFolder } from '@kata/store';
import type { Contents, Problem, RunRequest, TestRun } from '@kata/toolchain';
import { fileKinds } from '../language/file-kinds.ts';
import type { Language } from '../language/language.ts';
import { matches } from '../language/matches.ts';
import { buildLimit, howItEnded, type Reply } from '../processes/reply.ts';
import type { Runner } from '../processes/runner.ts';
import { decoded } from '../verdict/files-to-test.ts';
import { errorsIn, namesUnwritten, shown, withoutFolder } from '../verdict/problems.ts';
import { checkLaws } from './check-laws.ts';
import type { Answer, Exports } from './protocol.ts';

type Loaded = { readonly exports: Exports } | { readonly problem: Problem };

const loading = [/^@kata running/gm];
const problem = (message: string): { problem: Problem } => ({ problem: { message } });

/** The part of a test run that goes through the pair's adapter. Its process is started again after a crash. */
export function adapterHost(
  runner: Runner,
  request: RunRequest,
): Pick<TestRun, 'checkLaws' | 'callAdapter'> {
  const { language, copy, options } = runner;
  const [{ adapter, title }, adapters] = [language, adaptersIn(request, language)];
  const limit = options.timeout ?? language.test.seconds * 1000;
  const { megabytes } = language.test;
  let exports: Exports | undefined;

  function whyNotLoaded(reply: Reply): Loaded {
    const output = withoutFolder(reply.output, copy.path);
    const errors = [...language.errors, ...(adapter?.errors ?? [])];
    const [error] = errorsIn(output, { errors }, request.files);
    const printed = reply.ending === 'finished' && shown(output).trim();
    return error
      ? { problem: error }
      : problem(printed || `Loading it ${howItEnded(reply.ending, limit, megabytes)}`);
  }

  async function load(signal = request.signal): Promise<Loaded> {
    signal.throwIfAborted();
    if (!adapter) return problem(`The laws cannot call code that is played with ${title}.`);
    if (adapters.length === 0)
      return problem(`There is no ${language.files.adapter?.replace('**/', '') ?? 'adapter'}.`);
    if (exports && runner.child) return { exports };

    if (!adapter.warm) runner.child?.kill();
    if (!exports) await runner.hold(filesToLoad(language, request), request);
    const build = !exports && adapter.build && runner.start(adapter.build, adapter.warm);
    const built = build && (await build.ask(undefined, { limit: buildLimit, signal }));
    signal.throwIfAborted();
    if (!built || built.ending === 'finished') copy.finish();
    if (built && built.code !== 0) return whyNotLoaded(built);
    const child = runner.child ?? runner.start(adapter.command, adapter.warm);
    const reply = await child.ask('load', {
      // Without a build of its own, the host may compile before it loads.
      limit: adapter.build ? limit : buildLimit,
      each: { running: loading, limit },
      signal,
    });
    signal.throwIfAborted();
    if (!reply.answer) return whyNotLoaded(reply);
    const answer = JSON.parse(reply.answer) as Exports | { error: string };
    return 'error' in answer ? problem(answer.error) : { exports: (exports = answer) };
  }

  const call = (words: readonly unknown[], signal: AbortSignal): Promise<Answer> =>
    runner.inTurn(async () => {
      const loaded = await load(signal);
      if ('problem' in loaded) return { error: loaded.problem.message };
      const reply = await runner.child?.ask(JSON.stringify(words), { limit, signal });
      if (reply?.answer) return JSON.parse(withoutFolder(reply.answer, copy.path)) as Answer;
      return { error: `Your code ${howItEnded(reply?.ending ?? 'killed', limit, megabytes)}` };
    });

  return {
    async checkLaws(laws) {
      const [loaded, { kata, signal }] = [await runner.inTurn(load), request];
      if ('exports' in loaded)
        return {
          laws: kata
            ? await checkLaws({ ...laws, ...loaded, kata, timeout: limit }, call, signal)
            : [],
        };
      const isUnwritten =
        adapters.includes(loaded.problem.file ?? '') && namesUnwritten(loaded.problem, language);
      return { laws: [], ...loaded, isUnwritten };
    },

    async callAdapter(name, parameters) {
      const loaded = await runner.inTurn(load);
      if ('problem' in loaded) return loaded;
      if (!loaded.exports.functions.includes(name)) return { value: loaded.exports.values[name] };
      const answer = await call([name, ...parameters], request.signal);
      return 'error' in answer ? problem(answer.error) : { value: answer.value };
    },
  };
}

/** `files.adapter` is a pattern, since an adapter may have to lie in the code's own package. */
function adaptersIn({ files }: RunRequest, language: Language): string[] {
  const { kindOf } = fileKinds(language);
  return [...files.keys()].filter((file) => kindOf(file) === 'adapter');
}

/** The pair's files, and any host that must be compiled with them. */
function filesToLoad(language: Language, request: RunRequest): Contents {
  const { adapter, folder } = language;
  const [adapterFile = ''] = adaptersIn(request, language);
  const [contents, { declaresTests }] = [decoded(request, language), fileKinds(language)];
  for (const file of contents.keys())
    if (adapter?.withoutTests && declaresTests(file)) contents.delete(file);

  const found = (_: string, name: string): string =>
    matches(adapter?.reads[name.toLowerCase()] ?? [], request.files.get(adapterFile) ?? '')
      .map((groups) => groups.name)
      .join(' ');
  for (const [file, text] of Object.entries(
    adapter?.host ? readFolder(join(folder, adapter.host)) : {},
  ))
    contents.set(file, { bytes: Buffer.from(text.replace(/KATA_([A-Z]+)/g, found)) });
  return contents;
}
