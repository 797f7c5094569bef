import type { FileKind, Toolchain } from '@kata/toolchain';
import { placeholder } from './code.ts';
import type { Pair } from './pair.ts';

function kindOf(file: string): FileKind {
  if (file.endsWith('.toml')) return 'config';
  if (!file.endsWith('.py')) return 'data';
  return file.startsWith('test_') ? 'test' : 'production';
}

/** Gives a pair's kit a language that has other files and a toolchain of its own. */
export function pythonToo(pair: Pair): Pair {
  const python: Toolchain = {
    ...pair.toolchain,
    kindOf,
    output: ['/build/'],
    isSource: (file) => kindOf(file) !== 'data',
    declaresTests: (file) => kindOf(file) === 'test',
    configs: undefined,
  };
  pair.toolchains.python = python;
  pair.writeInKit({
    'katas/languages/python/language.yaml': '',
    'katas/languages/python/starter/project.toml': '',
    'katas/languages/python/starter/kata_name.py': '',
    'katas/languages/python/starter/test_kata_name.py': placeholder,
  });
  return pair;
}
