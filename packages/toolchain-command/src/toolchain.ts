import { BadInput } from '@kata/store';
import { namedBy, type Toolchain, type ToolchainOptions } from '@kata/toolchain';
import { canCheck, findViolations } from './constraints/find-violations.ts';
import { fileKinds } from './language/file-kinds.ts';
import { fitStarter } from './fit-starter.ts';
import type { Language } from './language/language.ts';
import { withManifests } from './language/manifests.ts';
import { adapterHost } from './laws/adapter-host.ts';
import { findNeeds } from './processes/find-needs.ts';
import { Runner } from './processes/runner.ts';
import { runTestCommand } from './verdict/test-command.ts';

/** The toolchain that a language's definition describes. It starts each process when it is first needed. */
export function languageToolchain(language: Language, options: ToolchainOptions): Toolchain {
  const { kindOf, isSource, declaresTests, hasDeclaration, testsInside } = fileKinds(language);
  const { title, files } = language;
  const isOutput = namedBy(files.output);
  const tests = new Runner('tests', language, options);
  const adapter = new Runner('adapter', language, options);

  return {
    kindOf,
    isSource,
    libraries: files.libraries,
    // Of a project under --run, the kit knows only which files are surely output.
    ...(language.isOwnCommand
      ? { output: files.output, mayNeed: (path) => !isOutput(path) }
      : {
          output: [...files.output, ...files.libraries],
          declaresTests: (file, read) =>
            isSource(file) &&
            (declaresTests(file) || (kindOf(file) !== 'config' && hasDeclaration(read()))),
        }),
    fitStarter: (starter) => fitStarter(starter, language),
    withLibraries: (starter) => withManifests(starter, files, options.folder),
    testsInside: files.testsInside.length > 0 ? testsInside : undefined,
    comments: language.comments.length > 0 ? language.comments : undefined,
    coverage: language.coverage,
    twistNote: language.adapter?.twist,
    checks: (constraint, files) => canCheck(language, constraint, files),
    requireInstalled: () => findNeeds(language),
    program(file) {
      const way = language.program?.replaceAll('{file}', () => file);
      const advice = way ? `run \`${way}\`` : "use the language's own command";
      const message = `kata:run is for TypeScript and JavaScript. With ${title}, ${advice} in katas/workbench.`;
      return Promise.reject(new BadInput(message));
    },
    begin: (request) => ({
      runTests: () => tests.inTurn(runTestCommand, tests, request),
      written: () => tests.copy.written(),
      ...adapterHost(adapter, request),
    }),
    async advise(files, round, onAdvice) {
      if (round.rules.constraints.length > 0)
        onAdvice(await findViolations(language, files, round));
    },
    close: () => Promise.all([tests.close(), adapter.close()]),
  };
}
