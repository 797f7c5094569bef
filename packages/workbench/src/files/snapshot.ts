import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { BadInput, decode } from '@kata/store';
import type { FileKind, Files, Toolchain } from '../toolchain.ts';
import { entriesOf, unlessGone } from './entries.ts';
import { isLeftover } from './leftovers.ts';

/** The workbench's files at one moment, by their paths inside it. */
export class Snapshot {
  #texts?: Files;

  constructor(
    readonly toolchain: Toolchain,
    readonly contents: ReadonlyMap<string, Buffer>,
  ) {}

  get texts(): Files {
    return (this.#texts ??= new Map(
      [...this.contents].map(([file, bytes]) => [file, decode(bytes)]),
    ));
  }

  /** All but the configs and the notes. Data counts, since a test can read it. */
  get code(): Map<string, Buffer> {
    return new Map([...this.contents].filter(([file]) => this.isCode(file)));
  }

  kindOf(file: string): FileKind {
    return this.toolchain.kindOf(file, this.texts);
  }

  isCode(file: string): boolean {
    return !['config', 'notes'].includes(this.kindOf(file));
  }

  /** The files that were made, changed or deleted. Notes do not count: no verdict rests on them. */
  changedSince({ contents: before }: Snapshot): string[] {
    return [...new Set([...before.keys(), ...this.contents.keys()])].filter(
      (file) => !isSame(before.get(file), this.contents.get(file)) && this.kindOf(file) !== 'notes',
    );
  }

  /** This snapshot, with some files as they are in another. */
  with(files: readonly string[], other: Snapshot): Snapshot {
    if (files.length === 0) return this;
    const kept = [...this.contents].filter(([file]) => !files.includes(file));
    const taken = [...other.contents].filter(([file]) => files.includes(file));
    return new Snapshot(this.toolchain, new Map([...kept, ...taken]));
  }
}

export const isSame = (one?: Buffer, other?: Buffer): boolean =>
  one && other ? one.equals(other) : one === other;

const limits = { files: 500, megabytes: 10 };

const isIgnored = (name: string): boolean =>
  name.startsWith('.') || name === 'node_modules' || isLeftover(name);

interface Source {
  readonly folder: string;
  readonly toolchain: Toolchain;
  /** What a message calls the folder. */
  readonly name?: string;
}

/** Reads the workbench, follows no link, and tells of each folder just before it looks inside. */
export function takeSnapshot(
  { folder: root, toolchain, name = 'The workbench' }: Source,
  onFolder?: (path: string) => void,
): Snapshot {
  const contents = new Map<string, Buffer>();
  const folders = [''];
  let [files, size] = [0, 0];

  for (const folder of folders) {
    onFolder?.(resolve(root, folder));
    for (const [entry, stats] of entriesOf(join(root, folder), isIgnored)) {
      const file = folder + entry;
      if (toolchain.isOutput?.(stats.isDirectory() ? `${file}/` : file)) continue;
      if (stats.isDirectory()) folders.push(`${file}/`);
      if (stats.isFile()) files += 1;
      if (Math.max(files, folders.length) > limits.files)
        throw tooMuch(name, `${limits.files} files or folders`);
      if (!stats.isFile()) continue;

      size += stats.size;
      if (size > limits.megabytes * 2 ** 20) throw tooMuch(name, `${limits.megabytes} MB`);
      const bytes = unlessGone(() => readFileSync(join(root, file)));
      if (bytes) contents.set(file, bytes);
    }
  }
  return new Snapshot(toolchain, contents);
}

/** The snapshot of a workbench that holds just these files. */
export const snapshotOf = (
  toolchain: Toolchain,
  files: Readonly<Record<string, string>>,
): Snapshot =>
  new Snapshot(
    toolchain,
    new Map(Object.entries(files).map(([file, text]) => [file, Buffer.from(text)])),
  );

const tooMuch = (name: string, limit: string): BadInput =>
  new BadInput(
    `${name} holds more than ${limit}, which is the limit. Move out what is not your code.`,
  );
