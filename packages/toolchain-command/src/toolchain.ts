import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { BadInput, readText } from '@kata/store';
import { broken, Cancelled, namedBy, type Toolchain, type ToolchainOptions } from '@kata/toolchain';
import { canCheck, findViolations } from './constraints/find-violations.ts';
import { usualRecords } from './language/command-language.ts';
import { fileKinds } from './language/file-kinds.ts';
import type { Language } from './language/language.ts';
import type { Placeholders } from './language/placeholders.ts';
import { withManifests } from './language/manifests.ts';
import { adapterCalls } from './laws/adapter-calls.ts';
import { AdapterHost } from './laws/adapter-host.ts';
import { findNeeds } from './processes/find-needs.ts';
import { TestCommand } from './verdict/test-command.ts';

const isRecord = namedBy(usualRecords);

/** The toolchain that a language's definition describes. It starts each process when it is first needed. */
export function languageToolchain(language: Language, options: ToolchainOptions): Toolchain {
  const { kindOf, isSource, declaresTests, testsInside } = fileKinds(language);
  const { adapter, title, files } = language;
  const isOutput = namedBy(files.output);
  const timeout = options.timeout ?? language.test.seconds * 1000;
  const crib = join(language.folder, 'crib.md');
  let [needs, tests, host]: [Placeholders?, TestCommand?, AdapterHost?] = [];
  let [run, latestAdvice]: [AbortController?, object?] = [];

  // What is missing is looked for again on the next save.
  const found = async (): Promise<Placeholders> =>
    (needs ??= { ...(await findNeeds(language)), workbench: options.folder });
  const findHost =
    adapter &&
    (() =>
      found().then(
        (all) => (host ??= new AdapterHost({ ...language, adapter }, all, timeout, options)),
      ));

  return {
    kindOf,
    libraries: files.libraries,
    ...(language.isOwnCommand
      ? {
          isSource: (file) => kindOf(file) === 'config' || !isRecord(file),
          output: files.output,
          mayNeed: (path) => !isOutput(path),
        }
      : {
          isSource,
          declaresTests: (file) => isSource(file) && declaresTests(file),
          output: [...files.output, ...files.libraries],
        }),
    withLibraries: (starter) => withManifests(starter, files, options.folder),
    testsInside: files.testsInside.length > 0 ? testsInside : undefined,
    configs: () => ({}),
    crib: () => (existsSync(crib) ? readText(crib) : ''),
    twistNote: adapter?.twist,
    checks: (constraint, files) => canCheck(language, constraint, files),
    async requireInstalled() {
      await found();
    },

    program(file) {
      const way = language.program?.replaceAll('{file}', () => file);
      const advice = way ? `run \`${way}\`` : "use the language's own command";
      const message = `kata:run is for TypeScript and JavaScript. With ${title}, ${advice} in katas/workbench.`;
      return Promise.reject(new BadInput(message));
    },

    begin(request) {
      run?.abort(new Cancelled());
      const own = (run = new AbortController());
      return {
        async runTests() {
          try {
            const all = await found();
            tests ??= new TestCommand(language, all, options);
            return await tests.run(request, own.signal);
          } catch (error) {
            own.signal.throwIfAborted();
            if (error instanceof BadInput) return broken({ message: error.message });
            throw error;
          }
        },
        written: () => tests?.copy.written() ?? new Map(),
        ...adapterCalls({ language, host: findHost, timeout }, request, own.signal),
        // Planted bugs are TypeScript, and so is a round that hunts them.
        hunt: () => Promise.resolve([]),
        end: () => own.abort(new Cancelled()),
      };
    },

    async advise(files, round, onAdvice) {
      const own = (latestAdvice = {});
      if (round.rules.constraints.length === 0) return;
      const advice = await findViolations(language, files, round);
      if (latestAdvice === own) onAdvice(advice);
    },

    async close() {
      run?.abort(new Cancelled());
      const closing = [tests, host];
      tests = host = latestAdvice = undefined;
      await Promise.all(closing.map(async (each) => each?.close()));
    },
  };
}
