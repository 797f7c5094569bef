import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Snapshots } from '@kata/round';
import { look, serialize, whenFree, type Store, type StoredFormat } from '@kata/store';
import { hashOf, readContent, type Content, type Contents } from '@kata/toolchain';
import * as z from 'zod';
import { fileSchema, inRound } from './rounds.ts';

const schema = z.object({ files: z.record(fileSchema, z.string().regex(/^[\da-f]+x?$/)) });

const format: StoredFormat<z.infer<typeof schema>> = {
  version: 1,
  schema,
  wayOut: 'delete that file; reverts work again from the next green',
};

/** The snapshots that a round's events name. Each content is stored once, as a plain file named by its hash. */
export class History {
  readonly #folder: string;
  /** By file name. A snapshot's list comes after its contents. */
  readonly #unstored = new Map<string, Buffer>();

  constructor(
    private readonly store: Store,
    round: string,
  ) {
    this.#folder = inRound(store, round, 'history');
  }

  /** Returns the snapshot's name. It is kept in memory until `flush` gets it to the disk. */
  add(contents: Contents): string {
    const files = [...contents]
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .map(([file, content]): [string, string] => {
        const hash = hashOf(content);
        this.#unstored.set(hash, content.bytes);
        return [file, hash];
      });
    const bytes = Buffer.from(serialize(format, { files: Object.fromEntries(files) }));
    const name = hashOf({ bytes });
    this.#unstored.set(`${name}.json`, bytes);
    return name;
  }

  flush(): void {
    const draft = join(this.#folder, `draft-${process.pid}`);
    // Not recursive, so that nothing is stored again once the day is closed.
    if (!look(this.#folder)) mkdirSync(this.#folder);
    for (const [name, bytes] of this.#unstored) {
      const path = join(this.#folder, name);
      if (look(path)?.size !== bytes.length) {
        whenFree(() => writeFileSync(draft, bytes));
        whenFree(() => renameSync(draft, path));
      }
      this.#unstored.delete(name);
    }
  }

  /** Nothing, unless every file of the snapshot is there and whole. */
  read(name: string): Contents | undefined {
    const list = this.#bytes(`${name}.json`);
    return list && this.#contents(this.#hashes(name, list));
  }

  /** The files that differ between two snapshots, as each has them. Nothing, unless all are there and whole. */
  differences({ before = '', after = '' }: Snapshots): [Contents, Contents] | undefined {
    const [one, other] = [before, after].map((name) => {
      const bytes = this.#bytes(`${name}.json`);
      return bytes && hashOf({ bytes }) === name ? this.#hashes(name, bytes) : undefined;
    });
    if (!one || !other) return undefined;
    const was = this.#contents([...one].filter(([file, hash]) => other.get(file) !== hash));
    const is = this.#contents([...other].filter(([file, hash]) => one.get(file) !== hash));
    return was && is && [was, is];
  }

  #hashes(name: string, list: Buffer): Map<string, string> {
    const { files } = this.store.parse(list.toString(), join(this.#folder, `${name}.json`), format);
    return new Map(Object.entries(files));
  }

  #contents(hashes: Iterable<[string, string]>): Contents | undefined {
    const contents = new Map<string, Content>();
    for (const [file, hash] of hashes) {
      const [bytes, isExecutable] = [this.#bytes(hash), hash.endsWith('x')];
      if (!bytes || hashOf({ bytes, isExecutable }) !== hash) return undefined;
      contents.set(file, { bytes, isExecutable });
    }
    return contents;
  }

  #bytes(name: string): Buffer | undefined {
    return this.#unstored.get(name) ?? readContent(join(this.#folder, name))?.bytes;
  }
}
