import { TestRunner } from 'vitest';

/** Mocha's settings, which can be chained. The kit has a time limit of its own, so they do nothing. */
export const mochaSettings = {
  timeout: (): object => mochaSettings,
  slow: (): object => mochaSettings,
  retries: (): object => mochaSettings,
};

const outermost = {
  ...mochaSettings,
  skip: (): void => TestRunner.getCurrentTest()?.context.skip(),
  get test(): object {
    return { title: TestRunner.getCurrentTest()?.name };
  },
  get currentTest(): object {
    return this.test;
  },
};

const bySuite = new WeakMap<object, object>();

/** Mocha's `this` for the suite that is being declared. Tests keep things on it, which inner suites see too. */
export function mochaThis(outer: object = outermost): object {
  const suite = TestRunner.getCurrentSuite();
  const found = bySuite.get(suite) ?? (Object.create(outer) as object);
  bySuite.set(suite, found);
  return found;
}
