import { isCode, kindOf } from '@kata/constraints/file-kinds';
import type { Files, Problem } from '@kata/toolchain';
import { readSource } from './read-source.ts';

/** Why the tests cannot be run, if reading shows it: even in a file that no test imports. */
export function whyUnrunnable(files: Files, adapter?: string): Problem | undefined {
  for (const [file, text] of files) {
    const counts = ['test', 'production'].includes(kindOf(file)) || file === adapter;
    const fault = counts && isCode(file) && faultIn(file, text);
    if (fault)
      return { message: fault.message, file, line: text.slice(0, fault.offset).split('\n').length };
  }
  return undefined;
}

function faultIn(file: string, text: string): { message: string; offset: number } | undefined {
  const { syntaxError, requires } = readSource(file, text);
  if (syntaxError) return { ...syntaxError, message: `Syntax error: ${syntaxError.message}` };

  // vitest can mock only what is imported, so the test would get the real module without a word.
  const mock = /^[ \t]*((?:jest|vi)\.mock)\(\s*['"](.+?)['"]/m.exec(text);
  if (mock && requires.includes(mock[2] ?? '')) {
    const message = `${String(mock[1])} does not reach a require(). Load the module with import, or use jest.spyOn on it.`;
    return { message, offset: mock.index };
  }
  return undefined;
}
