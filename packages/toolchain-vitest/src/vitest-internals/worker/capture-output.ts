import { outputShown } from '@kata/toolchain';
import { report } from './report.ts';

/** Sends what the tests print to the host, and drops the rest of a flood. */
export function captureOutput(): void {
  let room = outputShown;

  function write(chunk: string | Uint8Array, ...rest: unknown[]): boolean {
    if (room > 0) {
      const text = Buffer.from(chunk).toString().slice(0, room);
      room -= text.length;
      report({ type: 'output', text });
    }
    const done = rest.at(-1);
    if (typeof done === 'function') (done as () => void)();
    return true;
  }

  process.stdout.write = write;
  process.stderr.write = write;
}
