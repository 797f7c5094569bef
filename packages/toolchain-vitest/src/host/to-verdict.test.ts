import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { TestModule } from 'vitest/node';
import { toVerdict } from './to-verdict.ts';

/** One file's results, in as much of vitest's shape as a verdict reads. */
function verdictOn({
  states = [],
  message = 'no',
  hookFails = false,
  loadError,
  unhandled = [],
  unwritten = [],
  text = '',
}) {
  const error = { message, stacks: [{ file: '/copy/a.test.ts', line: 1 }] };
  const tests = states.map((state, index) => ({
    fullName: `test ${index}`,
    options: { mode: state === 'todo' ? 'todo' : 'run' },
    result: () => ({
      state: state === 'todo' ? 'skipped' : state,
      errors: state === 'failed' ? [error] : undefined,
    }),
    meta: () => ({}),
  }));
  const suite = { fullName: 'suite', errors: () => (hookFails ? [error] : []) };
  const module = {
    moduleId: '/copy/a.test.ts',
    relativeModuleId: 'a.test.ts',
    errors: () => (loadError ? [{ message: loadError }] : []),
    children: { size: tests.length, allTests: () => tests, allSuites: () => [suite] },
  };
  const context = { root: '/copy', files: new Map([['a.test.ts', text]]), unwritten, output: '' };
  return toVerdict(
    { testModules: [module as unknown as TestModule], unhandledErrors: unhandled },
    context,
  );
}

test('green takes a test that passed, and none that failed', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom('passed', 'failed', 'skipped', 'todo'), { maxLength: 4 }),
      (states) => {
        const count = (wanted: string) => states.filter((state) => state === wanted).length;
        const { color, passing, failing, skipped, todo } = verdictOn({ states });
        expect(color).toBe(count('failed') > 0 ? 'red' : count('passed') > 0 ? 'green' : 'broken');
        expect([passing.length, failing.length, skipped, todo?.length]).toEqual(
          ['passed', 'failed', 'skipped', 'todo'].map(count),
        );
      },
    ),
  );
});

test.each([
  ['a hook that fails', { hookFails: true }, 'red'],
  ['an import that is not written', { unwritten: [{ message: 'Not yet' }] }, 'red'],
  ['an error that escapes', { unhandled: [{ message: 'Late' }] }, 'broken'],
  ['a file that crashes', { states: [], loadError: 'Boom' }, 'broken'],
  [
    'a file that calls what is not written',
    { states: [], loadError: 'next is not a function' },
    'red',
  ],
  ['a missing package', { states: ['failed'], message: "Cannot find package 'ava'" }, 'broken'],
  ['a misspelled matcher', { states: ['failed'], message: 'Invalid Chai property: toB' }, 'red'],
  [
    "a matcher of Bun's",
    { states: ['failed'], message: 'Invalid Chai property: toBeOdd', text: 'bun:test' },
    'broken',
  ],
])('%s is no green', (_, results, color) => {
  expect(verdictOn({ states: ['passed'], ...results }).color).toBe(color);
});
