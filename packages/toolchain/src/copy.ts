import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { empty, entriesOf, removeFile, Store, walk } from '@kata/store';
import { isSame, readContent, type Contents } from './content.ts';
import { fill, type Held } from './fill.ts';
import type { Project, RunRequest, ToolchainOptions } from './toolchain.ts';

type Wanted = Project & Pick<RunRequest, 'startsClean'>;

const largest = 10 * 2 ** 20;

/** The second is for when the first is read-only. */
const placesOf = (store: Store): [Store, Store] => [store, new Store(`${store.folder}-spare`)];

export const contentsOf = ({ files, contents }: Pick<RunRequest, 'files' | 'contents'>): Contents =>
  contents ?? new Map([...files].map(([file, text]) => [file, { bytes: Buffer.from(text) }]));

/**
 * A copy of the workbench for code to run in, so that whatever changes there is the code's doing.
 * It lies at the workbench's depth, and so `../../packages` leads to the same place from both.
 * It is this process's alone until it is closed, and then serves the next command of the round.
 */
export class Copy {
  path = '';
  /** Whether a run has come to its end since the copy was last emptied. */
  hasServed = false;
  #release?: () => void;
  #held?: Held;
  #last?: Project & { contents: Contents };

  constructor(
    private readonly purpose: 'tests' | 'adapter',
    private readonly options: ToolchainOptions,
  ) {}

  get isOpen(): boolean {
    return this.#release !== undefined;
  }

  /** Makes the copy show these files. Nothing may be running in it. */
  async hold(contents: Contents, project: Wanted): Promise<void> {
    const [usual, spare] = placesOf(this.options.store);
    this.#last = { ...project, contents };
    try {
      await this.#hold(usual, contents, project);
    } catch (error) {
      if (!/^(EACCES|EPERM|EROFS)$/.test(String((error as NodeJS.ErrnoException).code)))
        throw error;
      this.close();
      await this.#hold(spare, contents, project);
    }
  }

  /** Says that the run was not cut short, so that what it built is whole. */
  finish(): void {
    this.hasServed = true;
    try {
      if (this.#held) this.#note({ ...this.#held, runningSince: undefined });
    } catch {
      // On a full disk the verdict still counts, and the next run builds again.
    }
  }

  /** The files that were made or changed since, and are not ignored. */
  written(): Contents {
    const { contents, isIgnored } = this.#last ?? {};
    const found = contents ? [...walk(this.path, isIgnored)] : [];
    return new Map(
      found.flatMap(([file, stats]) => {
        const content = stats.size <= largest && readContent(join(this.path, file), stats);
        return content && !isSame(content, contents?.get(file)) ? [[file, content]] : [];
      }),
    );
  }

  /** Makes every text in an answer name the workbench where it names the copy. */
  asInWorkbench<Answer extends object>(answer: Answer): Answer {
    const spellings = [this.path, this.path.replaceAll(sep, '/')];
    const renamed = (text: string): string =>
      spellings.reduce((rest, path) => rest.replaceAll(path, () => this.options.folder), text);
    return JSON.parse(JSON.stringify(answer), (_, value: unknown) =>
      typeof value === 'string' ? renamed(value) : value,
    ) as Answer;
  }

  close(): void {
    this.#release?.();
    this.#release = undefined;
  }

  async #hold(store: Store, contents: Contents, project: Wanted): Promise<void> {
    for (let number = 1; !this.#release; number++) {
      const name = `copy-${this.purpose}-${number}`;
      this.#release = await store.locks.take(name, 0);
      this.path = join(realpathSync.native(store.folder), name);
      this.#held = this.#release && readHeld(`${this.path}.json`);
    }
    // After a kill or a failure from here on, nothing is known of the copy, and it starts afresh.
    const held =
      !project.startsClean && this.#held?.round === project.round ? this.#held : undefined;
    this.#held = undefined;
    removeFile(`${this.path}.json`);
    this.hasServed &&= held !== undefined;
    if (!held || !existsSync(this.path)) empty(this.path);
    const paths = await fill(this.path, this.options.folder, contents, project, held);
    this.#note({ round: project.round, paths, runningSince: Date.now() });
  }

  #note(held: Held): void {
    writeFileSync(`${this.path}.json`, JSON.stringify({ version: 1, ...held }));
    this.#held = held;
  }
}

function readHeld(path: string): Held | undefined {
  try {
    const held = JSON.parse(readFileSync(path, 'utf8')) as Held & { version: unknown };
    return held.version === 1 ? held : undefined;
  } catch {
    return undefined;
  }
}

/** The path of every copy, and of what is noted beside it. */
export const copiesIn = (store: Store): string[] =>
  placesOf(store).flatMap((place) =>
    entriesOf(place.folder).flatMap(([name]) => (name.startsWith('copy-') ? place.path(name) : [])),
  );
