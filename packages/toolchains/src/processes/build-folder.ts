import { mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { removeTree } from '@kata/store';
import { tellReaper } from './reaper.ts';

/** A copy of a snapshot outside the workbench, so that no build and no test writes there. */
export class BuildFolder {
  readonly #parent = realpathSync.native(mkdtempSync(join(tmpdir(), 'kata-')));
  readonly path = join(this.#parent, 'code');
  readonly report = join(this.#parent, 'report');
  #written: readonly string[] = [];

  constructor() {
    tellReaper({ folder: this.#parent });
    mkdirSync(this.path);
  }

  /** Writes only what differs, so that a build redoes no more than it must. */
  hold(files: ReadonlyMap<string, Buffer>): void {
    // Folders go too, since Python imports an empty one as a package.
    const wanted = new Set([...files.keys()].flatMap(withFolders));
    for (const path of this.#written) if (!wanted.has(path)) removeTree(join(this.path, path));
    this.#written = [...wanted];
    for (const [file, bytes] of files) {
      const path = join(this.path, file);
      if (holds(path, bytes)) continue;
      removeTree(path);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, bytes);
    }
    removeTree(this.report);
  }
}

/** A file, after each of the folders that it lies in. */
const withFolders = (file: string): string[] =>
  file.split('/').map((_, index, names) => names.slice(0, index + 1).join('/'));

function holds(path: string, bytes: Buffer): boolean {
  try {
    return readFileSync(path).equals(bytes);
  } catch {
    return false;
  }
}
