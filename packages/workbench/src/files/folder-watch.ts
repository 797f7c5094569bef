import { lstatSync, watch, type FSWatcher } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isWithin } from '@kata/store';

/**
 * Windows and macOS can watch a whole tree, and suffer from a watch on each folder. Windows then
 * refuses to rename a folder that holds another, and macOS drops events whenever a watch is added.
 */
const watchesTrees = ['win32', 'darwin'].includes(process.platform);

/** Watches whichever folders it was last shown, and so follows one that is deleted and made again. */
export class FolderWatch {
  readonly #watchers = new Map<string, FSWatcher>();
  /** The identity of each folder, by its path. */
  readonly #shown = new Map<string, string>();
  readonly #everShown = new Set<string>();

  constructor(
    private readonly onChange: () => void,
    private readonly recursive = watchesTrees,
  ) {}

  add(folder: string): void {
    this.#everShown.add(folder);
    if (this.recursive && [...this.#shown.keys()].some((each) => isWithin(each, folder))) return;
    const stats = lstatSync(folder, { throwIfNoEntry: false });
    if (!stats) return;
    const identity = `${folder} ${stats.ino}`;
    this.#shown.set(folder, identity);
    if (this.#watchers.has(identity)) return;
    try {
      const watcher = watch(folder, { recursive: this.recursive }, (_, name) => {
        // The folder itself is gone, and a new one may get its inode. Windows gives the whole
        // path, and repeats it without end.
        const isGone = name === basename(folder) || name?.endsWith(folder);
        if (isGone) this.#drop(identity);
        // A tree also tells of what an install or a build writes, which would put off the next look.
        if (isGone || !name || this.#everShown.has(dirname(join(folder, name)))) this.onChange();
      });
      this.#watchers.set(
        identity,
        watcher.on('error', () => this.#drop(identity)),
      );
    } catch {
      // The watcher also looks once a second, so a save here is late but not lost.
    }
  }

  /** Stops watching the folders that were not added since the last call. */
  prune(): void {
    const shown = new Set(this.#shown.values());
    for (const identity of this.#watchers.keys()) if (!shown.has(identity)) this.#drop(identity);
    this.#shown.clear();
  }

  #drop(identity: string): void {
    this.#watchers.get(identity)?.close();
    this.#watchers.delete(identity);
  }
}
