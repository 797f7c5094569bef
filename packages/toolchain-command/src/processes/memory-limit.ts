// Measures a process that leads its own group. Windows has no groups, and no quick way to ask.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

const isLinux = process.platform === 'linux';

/** Milliseconds between two looks. Where each starts a program, they are rarer. */
const interval = isLinux ? 100 : 300;

/** It holds for each process of a group, since their sum grows with the number of cores that a build uses. */
export class MemoryLimit {
  #isAtWork = false;
  #willLook = false;
  /** The group of each process seen so far. A laptop has hundreds, and each is asked only once. */
  #groups = new Map<string, number>();

  constructor(
    private readonly leader: number,
    private readonly megabytes: number,
    private readonly onExceeded: () => void,
  ) {}

  /** Looks until `rest`, and once after it, so that many short requests are measured too. */
  watch(): void {
    this.#isAtWork = true;
    if (this.#willLook || process.platform === 'win32') return;
    this.#willLook = true;
    setTimeout(() => void this.#look(), interval).unref();
  }

  rest(): void {
    this.#isAtWork = false;
  }

  async #look(): Promise<void> {
    const kilobytes = isLinux ? this.#fromProc() : await fromPs(this.leader);
    this.#willLook = false;
    if (Math.max(...kilobytes) > this.megabytes * 1024) this.onExceeded();
    else if (this.#isAtWork) this.watch();
  }

  #fromProc(): number[] {
    const groupOf = (pid: string): number =>
      this.#groups.get(pid) ?? numberIn(`/proc/${pid}/stat`, /.*\) \S \d+ (\d+)/);
    const pids = (attempt(() => readdirSync('/proc')) ?? []).filter((name) => /^\d/.test(name));
    this.#groups = new Map(pids.map((pid) => [pid, groupOf(pid)]));
    return pids
      .filter((pid) => groupOf(pid) === this.leader)
      .map((pid) => numberIn(`/proc/${pid}/status`, /^VmRSS:\s*(\d+)/m));
  }
}

const numberIn = (file: string, pattern: RegExp): number =>
  Number(pattern.exec(attempt(() => readFileSync(file, 'utf8')) ?? '')?.[1] ?? 0);

/** A process may end at any moment, and a system may hide its list of them. */
function attempt<Value>(look: () => Value): Value | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

const fromPs = (leader: number): Promise<number[]> =>
  new Promise((resolve) => {
    execFile('ps', ['-A', '-o', 'pgid=', '-o', 'rss='], (_, table) => {
      const rows = table.split('\n').map((row) => row.trim().split(/\s+/).map(Number));
      resolve(rows.flatMap(([group, kilobytes = 0]) => (group === leader ? kilobytes : [])));
    });
  });
