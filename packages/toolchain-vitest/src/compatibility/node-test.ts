// What a test gets from 'node:test'. Node's own runner would report to nobody, so vitest runs the tests.
import assert from 'node:assert';
import { mock } from 'node:test';
import * as vitest from 'vitest';
import { untilDone } from './done.ts';

type Body = (context: object, done?: unknown) => unknown;
type Hook = (body: Body) => void;

interface Options {
  readonly skip?: unknown;
  readonly todo?: unknown;
  readonly plan?: number;
}

/** How a test inside a test ended. vitest knows of none, so they travel with the outer test's result. */
export interface Subtest {
  readonly name: string;
  readonly state: 'passed' | 'failed' | 'skipped' | 'todo';
}

interface Declaration extends Options {
  readonly name: string;
  readonly body?: Body;
}

/** Each of the name, the options and the function may be left out. */
function declared(given: readonly unknown[]): Declaration {
  const body = given.find((each) => typeof each === 'function') as Body | undefined;
  const options = given.find((each) => typeof each === 'object') as Options | undefined;
  const name = given.find((each) => typeof each === 'string') ?? body?.name;
  return { ...options, name: name === undefined || name === '' ? '<anonymous>' : name, body };
}

/** The hooks of a file, a suite or a test, which hold for every test inside it. */
class Scope {
  readonly beforeEach: Body[] = [];
  readonly afterEach: Body[] = [];
  readonly after: Body[] = [];

  constructor(private readonly outer?: Scope) {}

  get outsideIn(): Scope[] {
    return [...(this.outer?.outsideIn ?? []), this];
  }
}

/** What is being declared. vitest runs a suite's function only once the one around it is done. */
let declaring = new Scope();
/** Declares a subtest of the test that is running, if one is. */
let inRunningTest: ((...given: unknown[]) => Promise<unknown>) | undefined;

const call = async (body: Body | undefined, context: object): Promise<unknown> =>
  body?.length === 2 ? untilDone((done) => body(context, done)) : await body?.(context);

/** Runs a test with Node's `t`, and tells whether it counts. It throws the first failure in it. */
async function run(
  { name, body, plan }: Declaration,
  scope: Scope,
  subtests: Subtest[],
  outer = '',
): Promise<boolean> {
  const hooks = new Scope(scope);
  const [ending, failures] = [new AbortController(), [] as unknown[]];
  let [counts, checks, inner] = [true, 0, Promise.resolve<unknown>(undefined)];

  async function runInner(test: Declaration): Promise<void> {
    const note = (state: Subtest['state']): void =>
      void subtests.push({ name: outer + test.name, state });
    if (test.skip || test.todo) {
      note(test.skip ? 'skipped' : 'todo');
      return;
    }
    try {
      note((await run(test, hooks, subtests, `${outer}${test.name} > `)) ? 'passed' : 'skipped');
    } catch (error) {
      failures.push(error);
      note('failed');
    }
  }

  const t = {
    name,
    signal: ending.signal,
    mock: new (mock.constructor as new () => typeof mock)(),
    assert: new Proxy(assert, { get: (all, key): unknown => (checks++, Reflect.get(all, key)) }),
    plan: (count: number) => (plan = count),
    skip: () => (counts = false),
    todo: () => (counts = false),
    runOnly: () => undefined,
    diagnostic: (message: string) => console.log(message),
    before: (hook: Body) => (inner = inner.then(() => call(hook, t))),
    after: (hook: Body) => hooks.after.push(hook),
    beforeEach: (hook: Body) => hooks.beforeEach.push(hook),
    afterEach: (hook: Body) => hooks.afterEach.push(hook),
    test: (...given: unknown[]) => (
      checks++,
      (inner = inner.then(() => runInner(declared(given))))
    ),
  };
  const around = inRunningTest;
  inRunningTest = t.test;
  try {
    for (const hook of scope.outsideIn.flatMap(({ beforeEach }) => beforeEach)) await call(hook, t);
    await call(body, t);
    await inner;
    if (failures.length > 0) throw failures[0];
    assert.equal(
      checks,
      plan ?? checks,
      `The plan was for ${String(plan)} checks, and there were ${checks}.`,
    );
  } catch (error) {
    if (counts) throw error;
  } finally {
    inRunningTest = around;
    const afterEach = scope.outsideIn.reverse().flatMap((each) => each.afterEach);
    for (const hook of [...afterEach, ...hooks.after]) await call(hook, t);
    t.mock.reset();
    ending.abort();
  }
  return counts;
}

/** As in Node without --test-only, `only` changes nothing. */
function withShorthands(declare: (declaration: Declaration) => void): object {
  const having =
    (options: Options) =>
    (...given: unknown[]): Promise<unknown> => {
      if (inRunningTest) return inRunningTest({ ...declared(given), ...options }, ...given);
      declare({ ...declared(given), ...options });
      return Promise.resolve();
    };
  return Object.assign(having({}), {
    only: having({}),
    skip: having({ skip: true }),
    todo: having({ todo: true }),
  });
}

export const test = withShorthands((test) => {
  const scope = declaring;
  const options = { skip: Boolean(test.skip), todo: Boolean(test.todo) };
  vitest.test(test.name, options, async ({ task, skip }) => {
    const subtests: Subtest[] = [];
    Object.assign(task.meta, { subtests });
    if (!(await run(test, scope, subtests))) skip();
  });
});

export const describe = withShorthands(({ name, body, skip, todo }) => {
  const scope = new Scope(declaring);
  vitest.describe(name, { skip: Boolean(skip), todo: Boolean(todo) }, async () => {
    declaring = scope;
    await body?.({ name });
  });
});

export const beforeEach: Hook = (body) => void declaring.beforeEach.push(body);
export const afterEach: Hook = (body) => void declaring.afterEach.push(body);
export const before: Hook = (body) =>
  vitest.beforeAll(async () => {
    await call(body, { mock, assert });
  });
// vitest would run several in the reverse of Node's order.
export const after: Hook = (body) => {
  const { after: all } = declaring;
  if (all.push(body) > 1) return;
  vitest.afterAll(async () => {
    for (const each of all) await call(each, { mock, assert });
  });
};
export { test as it, describe as suite, mock };

const all = {
  test,
  it: test,
  describe,
  suite: describe,
  before,
  after,
  beforeEach,
  afterEach,
  mock,
};
export default Object.assign(test, all);
