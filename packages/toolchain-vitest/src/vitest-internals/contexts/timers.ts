type Work = (...given: unknown[]) => void;

/** A context's own timers, which end with it. */
export class Timers {
  /** With the delay of each. */
  readonly #pending = new Map<unknown, number>();
  #isOver = false;

  /** Whether one is so close that it might have gone off before a process had ended. */
  get areDue(): boolean {
    return [...this.#pending.values()].some((delay) => !(delay >= 100));
  }

  get globals(): Record<string, unknown> {
    const set =
      (start: (work: Work, ...rest: never[]) => unknown, repeats = false) =>
      (work: Work, ...rest: never[]): unknown => {
        const timer = start(
          (...given) => {
            if (!repeats) this.#pending.delete(timer);
            if (!this.#isOver) work(...given);
          },
          ...rest,
        );
        this.#pending.set(timer, start === setImmediate ? 0 : Number(rest[0]));
        if (this.#isOver) this.end();
        return timer;
      };
    const clear =
      (stop: (timer: never) => void) =>
      (timer: never): void => {
        this.#pending.delete(timer);
        stop(timer);
      };
    return {
      ...{ setTimeout: set(setTimeout), clearTimeout: clear(clearTimeout) },
      ...{ setInterval: set(setInterval, true), clearInterval: clear(clearInterval) },
      ...{ setImmediate: set(setImmediate), clearImmediate: clear(clearImmediate) },
      queueMicrotask: (work: Work) => queueMicrotask(work),
    };
  }

  end(): void {
    this.#isOver = true;
    for (const timer of this.#pending.keys()) clearTimeout(timer as NodeJS.Timeout);
  }
}
