/** How a process ended. */
export type Ending = 'finished' | 'not-started' | 'killed' | 'timeout' | 'memory' | 'flood';

/** The second half of a sentence about whatever was running when a process ended before its time. */
export const describeEnding = (
  ending: Ending,
  { milliseconds, megabytes }: { milliseconds: number; megabytes: number },
): string =>
  ({
    finished: 'ended the process that was running it.',
    killed: 'crashed, or was killed.',
    'not-started': 'could not start.',
    timeout: `did not finish within ${milliseconds / 1000} s. Is there a loop that never ends?`,
    memory: `used more than ${megabytes} MB of memory. Is something growing without end?`,
    flood: `printed more than ${megabytes} MB. Is there a loop that never ends?`,
  })[ending];

/** The time by which a process must be heard from again. */
export class Deadline {
  #timer?: NodeJS.Timeout;

  constructor(private readonly onMissed: () => void) {}

  /** Counts from now, in place of any earlier deadline. `Infinity` sets none. */
  allow(milliseconds: number): void {
    clearTimeout(this.#timer);
    if (milliseconds !== Infinity) this.#timer = setTimeout(this.onMissed, milliseconds);
  }
}
