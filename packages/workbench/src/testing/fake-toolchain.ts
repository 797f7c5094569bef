import {
  broken,
  type FileKind,
  type Files,
  type LawsOutcome,
  type Toolchain,
  type Verdict,
} from '@kata/toolchain';
import type { Clock } from '../clock.ts';

/** What a test can change about the runs, at any time. */
export interface Script {
  /** Milliseconds for the tests, and again for the laws or the planted bugs. */
  runTime: number;
  /** What the tests write in their copy. */
  writes?: (files: Files) => Readonly<Record<string, string>>;
  onAcceptingSnapshots?: () => void;
  laws?: LawsOutcome;
}

function kindOf(file: string): FileKind {
  if (file.endsWith('.md')) return 'notes';
  if (/config\./.test(file)) return 'config';
  if (file === 'adapter.ts') return 'adapter';
  if (/\.test\.|^test\/|\.snap$/.test(file)) return 'test';
  return file.startsWith('src/') ? 'production' : 'data';
}

const passes = (files: Files, name: string): boolean =>
  [...files].some(([file, text]) => kindOf(file) !== 'notes' && text.includes(`${name} = 1`)) &&
  ![...files.values()].some((text) => text.startsWith('wrong'));

function verdictOn(files: Files, only = ''): Verdict {
  if ([...files.values()].includes('typo')) return broken({ message: 'Syntax error' });
  const tests = [...files]
    .filter(([file]) => kindOf(file) === 'test')
    .flatMap(([file, text]) =>
      text.split('\n').flatMap((code, index) => {
        const [, name] = /^test\W+(\w+)/.exec(code) ?? [];
        return name?.includes(only) ? [{ name, file, line: index + 1, message: 'Not 1' }] : [];
      }),
    );
  if (tests.length === 0) return { ...broken({ message: 'No test ran' }), lacksTests: true };
  const failing = tests.filter(({ name }) => !passes(files, name));
  const passing = tests.map(({ name }) => name).filter((name) => passes(files, name));
  return {
    color: failing.length > 0 ? 'red' : 'green',
    passing,
    failing,
    skipped: 0,
    unwritten: [],
    output: '',
  };
}

/**
 * A tiny language: `test one` passes once some file says `one = 1`, and so does a law named
 * `one`. A file that says `wrong` fails them all, and one that says `typo` breaks the run. A test
 * catches the planted bug of its own name.
 */
export function fakeToolchain(clock: Clock, script: Script): Toolchain {
  return {
    kindOf,
    isSource: (file) => /\.[jt]s$/.test(file) || kindOf(file) === 'config',
    holdsSnapshots: (text) => text.includes('inline'),
    declaresTests: (file) => file.includes('.test.'),
    output: ['/out/', '/vendor/'],
    libraries: ['/vendor/'],
    configs: ({ rules }) => ({ 'lint.config.js': rules.constraints.join() }),
    program: (file) => Promise.resolve(['run', file]),
    begin({ files, filter, acceptsSnapshots, isIgnored, signal }) {
      const take = (span: number): Promise<void> =>
        new Promise((resolve, reject) => {
          signal.throwIfAborted();
          signal.addEventListener('abort', () => reject(signal.reason as Error));
          clock.setTimer(span, resolve);
        });
      return {
        async runTests() {
          await take(script.runTime);
          if (acceptsSnapshots) script.onAcceptingSnapshots?.();
          return verdictOn(files, filter?.name);
        },
        written: () =>
          new Map(
            Object.entries(script.writes?.(files) ?? {})
              .filter(([file, text]) => files.get(file) !== text && !isIgnored?.(file))
              .map(([file, text]) => [file, { bytes: Buffer.from(text) }]),
          ),
        async checkLaws({ twist, count }) {
          await take(script.runTime);
          const names = (twist ? ['twisted'] : ['first', 'second']).slice(0, count);
          return (
            script.laws ?? {
              laws: names.map((name) => ({
                name,
                status: passes(files, name) ? 'passed' : 'failed',
              })),
            }
          );
        },
        hunt: () => take(script.runTime).then(() => [...verdictOn(files).passing]),
        findUncovered: () =>
          take(script.runTime).then(() => ({
            uncovered: [...files.keys()]
              .filter((file) => kindOf(file) === 'production')
              .map((file) => ({ file, lines: [1] })),
          })),
        callAdapter: (name) => Promise.resolve({ value: name }),
      };
    },
    advise(_files, { rules }, onAdvice) {
      if (rules.constraints.length > 0) onAdvice({ type: 'constraints', violations: [] });
      onAdvice({ type: 'types', errors: [] });
      return Promise.resolve();
    },
    close: () => Promise.resolve(),
  };
}
