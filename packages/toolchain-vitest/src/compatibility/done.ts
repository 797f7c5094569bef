type Done = (error?: unknown) => void;

/** Whether a function's last parameter is Jest's and Mocha's `done`, and not vitest's context. */
export function endsWithDone(source: string): boolean {
  const [head = '', name] =
    /^(?:async\s+)?(?:[^(=]*\((?:[^)]*,)?)?\s*(\w+)\s*(?:\)|=>)/.exec(source) ?? [];
  if (name === undefined) return false;
  const uses = (pattern: string): boolean => new RegExp(pattern).test(source.slice(head.length));
  const isPassedOn = uses(`[(,]\\s*${name}\\s*[,)]`) && !/^(t|ctx|context)$/.test(name);
  return /^(done|cb|callback)$/i.test(name) || uses(`(?<![.\\w])${name}\\(`) || isPassedOn;
}

/** Settles when `run` has both returned and called `done`, or at its first failure. */
export async function untilDone(run: (done: Done) => unknown): Promise<void> {
  const escapes = ['uncaughtException', 'unhandledRejection'];
  let fail: Done = () => undefined;
  try {
    await new Promise((resolve, reject) => {
      fail = reject;
      // An assertion that fails in a timer or a promise fails this test, and `done` never comes.
      for (const escape of escapes) process.on(escape, fail);
      let finish: Done = () => undefined;
      const finished = new Promise((resolve) => (finish = resolve));
      const done: Done = (error) => (error ? fail(error) : finish());
      Promise.all([run(Object.assign(done, { fail })), finished]).then(resolve, fail);
    });
  } finally {
    for (const escape of escapes) process.off(escape, fail);
  }
}
