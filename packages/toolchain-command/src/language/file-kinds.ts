import { namedBy, type FileKind, type Toolchain } from '@kata/toolchain';
import type { Definition } from './definition.ts';
import { matches } from './matches.ts';

type Kinds = Required<Pick<Toolchain, 'kindOf' | 'isSource' | 'testsInside'>> & {
  /** As opposed to a helper or a fixture. */
  readonly declaresTests: (file: string) => boolean;
  /** Whether a text declares a test, where the language says how one looks. */
  readonly hasDeclaration: (text: string) => boolean;
};

export function fileKinds({ files }: Pick<Definition, 'files'>): Kinds {
  const isCode = namedBy(files.source);
  const isConfig = namedBy(files.config);
  const isRecord = namedBy(files.records);
  const isHelper = namedBy(files.helpers);
  const declaresTests = namedBy(files.tests);
  const isAdapter = namedBy(files.adapter ? [`/${files.adapter}`] : []);

  function kindOf(file: string): FileKind {
    if (/\.md$/i.test(file)) return 'notes';
    if (isAdapter(file)) return 'adapter';
    if (isConfig(file)) return 'config';
    if (declaresTests(file) || isHelper(file)) return 'test';
    return isCode(file) ? 'production' : 'data';
  }

  return {
    kindOf,
    isSource: (file) => isConfig(file) || (isCode(file) && !isRecord(file)),
    declaresTests: (file) => kindOf(file) === 'test' && declaresTests(file),
    hasDeclaration: (text) => matches(files.declaration, text).length > 0,
    testsInside: (file, text) =>
      kindOf(file) === 'production'
        ? matches(files.testsInside, text).map(({ match = '' }) => match)
        : [],
  };
}
