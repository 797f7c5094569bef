import { vi, type Mock } from 'vitest';
import { forgetRequired } from './require.ts';

type Implementation = (...parameters: unknown[]) => unknown;

/** In Jest, a mock that is made of an arrow function can stand in for a class. */
const constructible = (given: Implementation): Implementation =>
  given.prototype
    ? given
    : function (this: unknown, ...parameters) {
        return given.apply(this, parameters);
      };

function fn(implementation?: Implementation): Mock {
  const mock = vi.fn(implementation && constructible(implementation));
  for (const name of ['mockImplementation', 'mockImplementationOnce'] as const) {
    const set = mock[name].bind(mock);
    mock[name] = (given) => set(constructible(given));
  }
  return mock;
}

/** vitest's `vi`, but for where Jest differs. */
export const jest = {
  ...vi,
  fn,
  setTimeout: (testTimeout: number): void => vi.setConfig({ testTimeout }),
  resetModules(): void {
    vi.resetModules();
    forgetRequired();
  },
};
