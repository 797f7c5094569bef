// What a test gets from 'bun:test': Jest's functions, and these of its own.
import { expect, vi } from 'vitest';
import type * as TestApi from './test-api.ts';

// The set-up has made these. An import would bundle them a second time.
const api = globalThis as unknown as typeof TestApi;

export const { describe, test, it, beforeAll, afterAll, beforeEach, afterEach, jest } = api;
export const { spyOn, setSystemTime } = vi;
export const mock = Object.assign((...given: Parameters<typeof jest.fn>) => jest.fn(...given), {
  restore: vi.restoreAllMocks,
  clearAllMocks: vi.clearAllMocks,
});
export const setDefaultTimeout = jest.setTimeout;
export { expect, vi };

const sizeOf = (value: unknown): number =>
  value instanceof Set || value instanceof Map ? value.size : Object.keys(value ?? [0]).length;

const matchers: Record<string, (value: unknown, given: unknown) => boolean> = {
  toBeTrue: (value) => value === true,
  toBeFalse: (value) => value === false,
  toBeNil: (value) => value === undefined || value === null,
  toBeBoolean: (value) => typeof value === 'boolean',
  toBeNumber: (value) => typeof value === 'number',
  toBeInteger: (value) => Number.isInteger(value),
  toBeString: (value) => typeof value === 'string',
  toBeFunction: (value) => typeof value === 'function',
  toBeArray: (value) => Array.isArray(value),
  toBeArrayOfSize: (value, size) => Array.isArray(value) && value.length === size,
  toBeEmpty: (value) => typeof value !== 'number' && sizeOf(value) === 0,
  toStartWith: (value, start) => typeof value === 'string' && value.startsWith(String(start)),
  toEndWith: (value, end) => typeof value === 'string' && value.endsWith(String(end)),
  toInclude: (value, part) => typeof value === 'string' && value.includes(String(part)),
};

for (const [name, holds] of Object.entries(matchers))
  expect.extend({
    [name](value: unknown, ...given: unknown[]) {
      const [actual, ...expected] = [value, ...given].map((each) => this.utils.stringify(each));
      const message = `expected ${String(actual)} ${this.isNot ? 'not ' : ''}${name}(${expected.join()})`;
      return { pass: holds(value, given[0]), message: () => message };
    },
  });
