import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { writeFileSync } from 'atomically';
import { parse, parseObject, refuseNewer, serialize, type StoredFormat } from './format.ts';
import { Locks } from './locks.ts';
import { whenFree } from './when-free.ts';

/** A folder of versioned JSON files. A `file` is a path from that folder, or a whole path. */
export class Store {
  readonly locks: Locks;

  constructor(readonly folder: string) {
    this.locks = new Locks(this.path('locks'));
  }

  path(...parts: string[]): string {
    return resolve(this.folder, ...parts);
  }

  /** The file's value, or `undefined` when there is no such file. It changes nothing on disk. */
  read<Value extends object>(file: string, format: StoredFormat<Value>): Value | undefined {
    const text = this.#text(file);
    return text === undefined ? undefined : this.parse(text, file, format);
  }

  /** The value in a part of a file, such as one line of a log. */
  parse<Value extends object>(text: string, file: string, format: StoredFormat<Value>): Value {
    return parse(text, this.#name(file), format);
  }

  /** Writes the whole file or none of it, makes its folder, and never writes over a newer version. */
  write<Value extends object>(file: string, format: StoredFormat<Value>, value: Value): void {
    refuseNewer(parseObject(this.#text(file) ?? '{}').version, this.#name(file), format);
    mkdirSync(dirname(this.path(file)), { recursive: true });
    writeFileSync(this.path(file), serialize(format, value));
  }

  #text(file: string): string | undefined {
    const path = this.path(file);
    return whenFree(() => (existsSync(path) ? readFileSync(path, 'utf8') : undefined));
  }

  /** Such as `.kata/state.json`. */
  #name(file: string): string {
    return relative(dirname(this.folder), this.path(file));
  }
}
