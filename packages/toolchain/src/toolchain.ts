import type { LawResult } from '@kata/laws';
import type { Rules } from '@kata/round';
import type { Store } from '@kata/store';
import type { Contents } from './content.ts';
import type { Problem, Verdict } from './verdict.ts';

/** A workbench's text files, by their paths inside it, such as `src/life.ts`. */
export type Files = ReadonlyMap<string, string>;

/** `test` takes in helpers, fixtures and snapshots. `data` is whatever is none of the others. */
export type FileKind = 'test' | 'production' | 'adapter' | 'config' | 'notes' | 'data';

/** What every toolchain is opened with. */
export interface ToolchainOptions {
  /** The workbench. */
  readonly folder: string;
  /** Where its copies go. */
  readonly store: Store;
  /** Milliseconds for a test, in place of the language's own limit. */
  readonly timeout?: number;
  /** Whether to start processes ahead of the next save. */
  readonly keepsWarm?: boolean;
}

/** All that the workbench needs of a language. Nothing else knows its file names or its syntax. */
export interface Toolchain {
  /** The other files count where a config says what a file is. */
  readonly kindOf: (file: string, files?: Files) => FileKind;
  /** Whether a file is source code or a config, which tests may not change. */
  readonly isSource: (file: string) => boolean;
  /** Whether the framework keeps snapshots in this source code, and so may change it after all. */
  readonly holdsSnapshots?: (text: string) => boolean;
  /** Missing where the kit cannot know. */
  readonly declaresTests?: (file: string, read: () => string) => boolean;
  /** The lines of a new workbench's .gitignore. */
  readonly output: readonly string[];
  /** Lines of the same kind, for library folders and lock files. Tests reach those although they are ignored. */
  readonly libraries: readonly string[];
  /** Whether tests may need another ignored path. Unlike a library, it goes with the code. */
  readonly mayNeed?: (path: string) => boolean;
  /** The parts of a production file's text that are tests. */
  readonly testsInside?: (file: string, text: string) => readonly string[];
  /** What a comment looks like, where that is not as in C or a shell. */
  readonly comments?: readonly RegExp[];
  /** Whether it can check a constraint in a round that starts with these files. By default, it can. */
  readonly checks?: (constraint: string, files: Files) => boolean;
  /** Throws a `BadInput` that says what this laptop lacks. A run may do the same. */
  readonly requireInstalled?: () => Promise<unknown>;
  /** How to get coverage from the language's own tool, where a run cannot find it. */
  readonly coverage?: string;
  /** For a twist's card, whose signatures are in TypeScript. */
  readonly twistNote?: string;
  /** The files that make a starter an ordinary project in an editor. */
  readonly configs?: (round: RoundSettings) => Record<string, string>;
  /** The language's own starter, made to fit what this laptop has installed. */
  readonly fitStarter?: (
    starter: Readonly<Record<string, string>>,
  ) => Promise<Record<string, string>>;
  /** A starter, made to keep the libraries that the pair has added to the workbench. */
  readonly withLibraries?: (starter: Readonly<Record<string, string>>) => Record<string, string>;
  /** The command that runs a file as a program, in the workbench. It throws `BadInput` where there is none. */
  readonly program: (file: string, options: { inspect: boolean }) => Promise<readonly string[]>;
  /** Takes up a snapshot. Nothing runs until it is asked for. */
  readonly begin: (request: RunRequest) => TestRun;
  /** Checks constraints and types without running the code. A later call may silence one that is not `isNeeded` by then. */
  readonly advise: (
    files: Files,
    round: RoundSettings,
    onAdvice: (advice: Advice) => void,
    isNeeded?: () => boolean,
  ) => Promise<void>;
  readonly close: () => Promise<unknown>;
}

export interface RoundSettings {
  readonly rules: Pick<Rules, 'constraints' | 'thresholds'>;
  readonly starter: Readonly<Record<string, string>>;
  /** The folder of `--from`, while the round is being opened. */
  readonly project?: string;
}

/** Which tests to run, and how. */
export interface TestOptions {
  /** Only the tests whose names hold `name`, in the files whose paths hold one of `files`. */
  readonly filter?: { readonly name?: string; readonly files?: readonly string[] };
  readonly acceptsSnapshots?: boolean;
  /** Whether to forget all that was built. */
  readonly startsClean?: boolean;
  /** Whether to find the lines that they do not run, after the verdict. */
  readonly showsCoverage?: boolean;
}

/** The workbench, as a copy is to show it. A folder's path ends in a slash. */
export interface Project {
  /** A copy lasts for as long as this stays the same. */
  readonly round?: string;
  readonly folders?: readonly string[];
  readonly isIgnored?: (path: string) => boolean;
  /** What is ignored, and needed all the same. */
  readonly libraries?: readonly string[];
}

export interface RunRequest extends TestOptions, Project {
  /** Ends the run, as must happen before the next. Whatever has no answer yet then throws its reason. */
  readonly signal: AbortSignal;
  readonly files: Files;
  /** The same files as bytes, since not all are text. */
  readonly contents?: Contents;
  /** The round's, for whatever in the tests is random. */
  readonly seed?: number;
  /** The module that exports the kata's laws and planted bugs, if it has any. */
  readonly kata?: URL;
  /** In a bug hunt, the adapter leads to the kata's own solutions instead of the pair's code. */
  readonly usesKataSolution?: boolean;
}

/** All that can be learned about one snapshot by running it. */
export interface TestRun {
  readonly runTests: () => Promise<Verdict>;
  /** The files that those tests made or changed in the copy. Ask before anything else is run. */
  readonly written: () => Contents;
  readonly checkLaws: (request: LawsRequest) => Promise<LawsOutcome>;
  /** The names of the planted bugs that the tests catch. */
  readonly hunt?: () => Promise<string[]>;
  readonly findUncovered?: () => Promise<Coverage>;
  /** Calls one of the adapter's exports, or reads one that is no function. The adapter stays loaded. */
  readonly callAdapter: (name: string, parameters: readonly unknown[]) => Promise<AdapterAnswer>;
}

/** The lines of a production file on which a statement starts that no test runs. */
export interface Uncovered {
  readonly file: string;
  readonly lines: readonly number[];
}

export type Coverage = { readonly uncovered: readonly Uncovered[] } | { readonly problem: Problem };

/** The value of an export that does not exist is `undefined`. */
export type AdapterAnswer = { readonly value: unknown } | { readonly problem: Problem };

export interface LawsRequest {
  readonly seed: number;
  readonly twist?: string;
  /** How many of the laws to check. By default, all. */
  readonly count?: number;
  readonly stopAtFailure?: boolean;
}

export interface LawsOutcome {
  readonly laws: readonly LawResult[];
  /** What kept the adapter from loading. */
  readonly problem?: Problem;
  /** Whether that is an import of something not written yet. */
  readonly isUnwritten?: boolean;
}

/** A place where the code breaks a constraint. */
interface Violation extends Required<Omit<Problem, 'diff'>> {
  readonly constraint: string;
}

/** Violations come first, since they are what the round is about. Type errors end an answer. */
export type Advice =
  | {
      readonly type: 'constraints';
      readonly violations: readonly Violation[];
      readonly unparsable?: Problem;
    }
  | { readonly type: 'types'; readonly errors: readonly Problem[] };
