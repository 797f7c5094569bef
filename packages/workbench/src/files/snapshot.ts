import { decode } from '@kata/store';
import {
  isSame,
  type Content,
  type Contents,
  type FileKind,
  type Files,
  type Problem,
  type Project,
  type Toolchain,
} from '@kata/toolchain';

/** Files to write, or to delete where there is no content. */
export type Changes = ReadonlyMap<string, Content | undefined>;

export const limits = { files: 500, megabytes: 10 };

/** The workbench's files at one moment, by their paths inside it. */
export class Snapshot {
  #texts?: Files;

  constructor(
    readonly toolchain: Toolchain,
    readonly contents: Contents,
    readonly project: Project = {},
    /** Why no verdict on these files could be trusted. */
    readonly problem?: Problem,
  ) {}

  get texts(): Files {
    return (this.#texts ??= new Map(
      [...this.contents].map(([file, { bytes }]) => [file, decode(bytes)]),
    ));
  }

  /** All but the configs and the notes. Data counts, since a test can read it. */
  get code(): Contents {
    return new Map([...this.contents].filter(([file]) => this.isCode(file)));
  }

  get isWithinLimits(): boolean {
    const size = [...this.contents.values()].reduce((sum, { bytes }) => sum + bytes.length, 0);
    return this.contents.size <= limits.files && size <= limits.megabytes * 2 ** 20;
  }

  /** A hidden file is a config in every language. */
  kindOf(file: string): FileKind {
    return /(^|\/)\./.test(file) ? 'config' : this.toolchain.kindOf(file, this.texts);
  }

  isCode(file: string): boolean {
    return !['config', 'notes'].includes(this.kindOf(file));
  }

  /** Whether it calls for another verdict. Notes do not count: no verdict rests on them. */
  differsFrom({ contents, problem }: Snapshot): boolean {
    const isChanged = (file: string): boolean =>
      !isSame(contents.get(file), this.contents.get(file)) && this.kindOf(file) !== 'notes';
    return (
      problem?.message !== this.problem?.message ||
      [...contents.keys(), ...this.contents.keys()].some(isChanged)
    );
  }

  with(changes: Changes): Snapshot {
    const contents = [...new Map([...this.contents, ...changes])].flatMap(([file, content]) =>
      content ? [[file, content] as const] : [],
    );
    return new Snapshot(this.toolchain, new Map(contents), this.project, this.problem);
  }
}
