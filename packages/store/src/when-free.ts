const [patience, pause] = [1000, 20];

/** How Windows refuses a file that another program has open, or that is being deleted. */
const isHeld = (error: unknown): boolean =>
  ['EBUSY', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '');

/** Does something to a file, and waits up to a second if it is held, as a virus scanner does after each write. */
export function whenFree<Result>(act: () => Result): Result {
  for (let waited = 0; waited < patience; waited += pause) {
    try {
      return act();
    } catch (error) {
      if (!isHeld(error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  return act();
}
