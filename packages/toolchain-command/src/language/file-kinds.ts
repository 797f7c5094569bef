import { namedBy, type FileKind } from '@kata/toolchain';
import type { Definition } from './definition.ts';
import { matches } from './matches.ts';

export interface FileKinds {
  readonly kindOf: (file: string) => FileKind;
  readonly isSource: (file: string) => boolean;
  /** As opposed to a helper or a fixture. */
  readonly declaresTests: (file: string) => boolean;
  readonly testsInside: (file: string, text: string) => string[];
}

export function fileKinds({ files }: Pick<Definition, 'files'>): FileKinds {
  const isCode = namedBy(files.source);
  const isConfig = namedBy(files.config);
  const isHelper = namedBy(files.helpers);
  const declaresTests = namedBy(files.tests);

  function kindOf(file: string): FileKind {
    if (/\.md$/i.test(file)) return 'notes';
    if (file === files.adapter) return 'adapter';
    if (isConfig(file)) return 'config';
    if (declaresTests(file) || isHelper(file)) return 'test';
    return isCode(file) ? 'production' : 'data';
  }

  return {
    kindOf,
    isSource: (file) => isCode(file) || isConfig(file),
    declaresTests: (file) => kindOf(file) === 'test' && declaresTests(file),
    testsInside: (file, text) =>
      kindOf(file) === 'production'
        ? matches(files.testsInside, text).map(({ match = '' }) => match)
        : [],
  };
}
