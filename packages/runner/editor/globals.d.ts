// The types of what a test can use without an import.
// Each workbench's tsconfig.json names this file by its path, so it must stay where it is.
/// <reference types="vitest/globals" />

declare const jest: typeof vi & { setTimeout: (milliseconds: number) => void };
declare namespace jest {
  type Mock = import('vitest').Mock;
  type Mocked<Value> = import('vitest').Mocked<Value>;
  type SpyInstance = import('vitest').MockInstance;
}

declare const context: typeof describe;
declare const fdescribe: typeof describe.only;
declare const xdescribe: typeof describe.skip;
declare const specify: typeof test;
declare const fit: typeof test.only;
declare const xit: typeof test.skip;
declare const xtest: typeof test.skip;
declare const before: typeof beforeEach;
declare const after: typeof afterEach;

declare module '@jest/globals' {
  export * from 'vitest';
  export { vi as jest } from 'vitest';
}

declare module 'bun:test' {
  import type { vi } from 'vitest';

  export * from 'vitest';
  export { vi as jest } from 'vitest';
  export const mock: typeof vi.fn & { restore: () => void; clearAllMocks: () => void };
  export const spyOn: typeof vi.spyOn;
  export const setSystemTime: typeof vi.setSystemTime;
  export const setDefaultTimeout: (milliseconds: number) => void;
}

declare module 'mocha' {
  export * from 'vitest';
  export { describe as context, beforeAll as before, afterAll as after } from 'vitest';

  module 'vitest' {
    interface TestContext {
      (error?: unknown): void;
    }
  }
}
