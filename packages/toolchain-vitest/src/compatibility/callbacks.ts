// Jest and Mocha call a test's function in two ways that vitest does not: with `done`, and with a `this`.
import { endsWithDone, untilDone } from './done.ts';
import { mochaSettings, mochaThis } from './mocha-this.ts';

type Callback = (...parameters: unknown[]) => unknown;
type Adapt = (callback: Callback, isTable: boolean) => Callback;

/** One of vitest's functions, such as `test`, with all that it chains to, such as `test.only.each`. */
export function withCallbacks<Api>(api: Api, adapt: Adapt, isTable = false, owner?: unknown): Api {
  if (typeof api !== 'function') return api;
  return new Proxy(api, {
    get(target, key): unknown {
      const chained: unknown = Reflect.get(target, key === 'failing' ? 'fails' : key);
      return withCallbacks(chained, adapt, isTable || key === 'each' || key === 'for', target);
    },
    apply(target, _, parameters: unknown[]): unknown {
      // The first is the name, which can be a function too.
      const adapted = parameters.map((each, index) =>
        index > 0 && typeof each === 'function' ? adapt(each as Callback, isTable) : each,
      );
      const result = Reflect.apply(target as Callback, owner, adapted);
      return typeof result === 'function' ? withCallbacks(result, adapt, isTable) : mochaSettings;
    },
  });
}

export const adaptSuite: Adapt = (callback) => {
  const outer = mochaThis();
  return (...given) => callback.apply(mochaThis(outer), given);
};

/** For a test or a hook. A table's row comes before `done`, and vitest's context gives way to it. */
export const adaptTest: Adapt = (callback, isTable) => {
  const source = Function.prototype.toString.call(callback);
  const takesDone = endsWithDone(source);
  if (!takesDone && !/^(async\s+)?function\b[^]*\bthis\b/.test(source)) return callback;

  const self = mochaThis();
  const adapted: Callback = (...given) => {
    const row = isTable ? given : [];
    return takesDone && row.length === callback.length - 1
      ? untilDone((done) => callback.call(self, ...row, done))
      : callback.apply(self, given);
  };
  // vitest reads a callback's parameters to find the fixtures that it uses.
  return Object.assign(adapted, { toString: () => (takesDone ? '() => {}' : source) });
};
