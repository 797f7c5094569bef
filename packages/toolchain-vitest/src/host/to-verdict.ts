import { kindOf } from '@kata/constraints/file-kinds';
import type { TestModule, TestRunResult } from 'vitest/node';
import type { FailedTest, Files, Problem, Verdict } from '@kata/toolchain';
import type { Subtest } from '../compatibility/node-test.ts';
import { missingPackage } from '../libraries.ts';
import { toProblem, type Thrown } from './to-problem.ts';

const noTestRan = 'No test ran. Write one in a file under src/ with .test in its name.';

interface Context {
  readonly root: string;
  readonly files: Files;
  readonly unwritten: readonly Problem[];
  readonly output: string;
}

export function toVerdict(
  { testModules, unhandledErrors }: TestRunResult,
  { root, files, unwritten, output }: Context,
): Verdict {
  const modules = testModules.toSorted((a, b) => a.moduleId.localeCompare(b.moduleId));
  const tests = modules
    .flatMap((module) => [...module.children.allTests()])
    .flatMap((test) => {
      const { state: result, errors } = test.result();
      const state = test.options.mode === 'todo' ? 'todo' : result;
      const { subtests = [] } = test.meta() as { subtests?: Subtest[] };
      const inner = subtests.map((each) => ({ ...each, name: `${test.fullName} > ${each.name}` }));
      return [...inner, { name: test.fullName, state }].map((each) => ({
        ...each,
        error: errors?.[0],
      }));
    });
  const failure = (name: string, error: Thrown): FailedTest => ({
    name,
    ...toProblem(error, root),
  });

  const passing = tests.filter(({ state }) => state === 'passed').map(({ name }) => name);
  const failedTests = tests
    .filter(({ state }) => state === 'failed')
    .map(({ name, error }) => failure(name, error ?? {}));
  const failedHooks = modules
    .flatMap((module) => [...module.children.allSuites()])
    .flatMap((suite) =>
      suite
        .errors()
        .slice(0, 1)
        .map((error) => failure(suite.fullName, error)),
    );
  const failedFiles = modules.flatMap((module) =>
    module
      .errors()
      .slice(0, 1)
      .map((error) => ({ module, failure: failure(module.relativeModuleId, error) })),
  );

  const failing = [...failedTests, ...failedHooks, ...failedFiles.map((each) => each.failure)];
  const ran = passing.length + failing.length + unwritten.length > 0;
  const fault =
    failing.map((each) => missingPackage(each, root) ?? unsupported(each, files)).find(Boolean) ??
    failedFiles.find((each) => unwritten.length === 0 && isCrash(each.module, each.failure))
      ?.failure ??
    failing.find(({ message }) => message.includes('process.exit unexpectedly called')) ??
    unhandledErrors.map((error) => unhandled(error as Thrown, root))[0];
  const lacksTests = !fault && !ran;
  const breakage = lacksTests ? { message: noTestRan } : fault;

  const color = breakage ? 'broken' : failing.length + unwritten.length > 0 ? 'red' : 'green';
  const todo = tests.filter(({ state }) => state === 'todo').map(({ name }) => name);
  const skipped = tests.length - passing.length - failedTests.length - todo.length;
  return { color, passing, failing, skipped, todo, unwritten, breakage, lacksTests, output };
}

/** A part of another runner that vitest lacks. The pair's code may well be right, so it is no red. */
function unsupported(problem: Problem, files: Files): Problem | undefined {
  const { message, file = '' } = problem;
  const ofJest =
    /\bjest\.\w+ is not a function|error when mocking a module|is not returning an object/;
  const ofOthers =
    /Invalid Chai property|\b(t|t\.assert|mock|test|it|describe)\.\w+ is not a function/;
  const [runner] = /(node|bun):test/.exec(files.get(file) ?? '') ?? [];
  const advice = ofJest.test(message)
    ? "The kit runs vitest, whose mocks differ from Jest's here. jest.spyOn works in both."
    : runner &&
      ofOthers.test(message) &&
      `The kit runs vitest, which lacks this part of ${runner}. docs/tests.md lists what works.`;
  return advice ? { ...problem, message: `${message}\n${advice}` } : undefined;
}

/** A file that fails to load has crashed, unless it reaches for something not written yet. */
function isCrash(module: TestModule, { message, file = '' }: Problem): boolean {
  const hookFailed = module.children.size > 0;
  const missing = /^Cannot find module|is not a (function|constructor)/.test(message);
  const undefinedInTest = kindOf(file) === 'test' && /^(TypeError|ReferenceError)/.test(message);
  return !hookFailed && !missing && !undefinedInTest;
}

function unhandled(error: Thrown, root: string): Problem {
  const problem = toProblem(error, root);
  return (
    missingPackage(problem, root) ?? {
      ...problem,
      message: `An error escaped the tests. Is an await missing?\n${problem.message}`,
    }
  );
}
