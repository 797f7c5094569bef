// What a test gets from 'vitest', '@jest/globals' or 'mocha', and also without any import.
// It is imported before each test file runs.
import * as vitest from 'vitest';
import { adaptSuite, adaptTest, withCallbacks } from './callbacks.ts';
import { jest } from './jest.ts';

export * from 'vitest';

type Callback = Parameters<typeof adaptTest>[0];

/** Mocha lets a hook begin with a description. */
const hook =
  (vitestHook: (callback: Callback, timeout?: number) => void) =>
  (...given: unknown[]): void => {
    const [callback, timeout] = given.slice(typeof given[0] === 'string' ? 1 : 0);
    vitestHook(adaptTest(callback as Callback, false), timeout as number | undefined);
  };

export const describe = withCallbacks(vitest.describe, adaptSuite);
export const test = withCallbacks(vitest.test, adaptTest);
export const beforeAll = hook(vitest.beforeAll);
export const afterAll = hook(vitest.afterAll);
export const beforeEach = hook(vitest.beforeEach);
export const afterEach = hook(vitest.afterEach);
export { jest, test as it, describe as context, beforeAll as before, afterAll as after };

Object.assign(globalThis, {
  ...{ describe, context: describe, xdescribe: describe.skip, fdescribe: describe.only },
  ...{ test, it: test, specify: test, xtest: test.skip, xit: test.skip, fit: test.only },
  ...{ beforeAll, afterAll, beforeEach, afterEach, before: beforeAll, after: afterAll },
  ...{ suite: describe, setup: beforeEach, teardown: afterEach },
  ...{ suiteSetup: beforeAll, suiteTeardown: afterAll },
  ...{ expect: vitest.expect, vi: vitest.vi, jest },
});
