import { posix } from 'node:path';
import { isCode, kindOf, vitestConfigs } from '@kata/constraints/file-kinds';
import type { Files } from '@kata/toolchain';
import { readSource } from './read-source.ts';

/**
 * What to run: the files that stock vitest would, and any other that declares tests. Test code that
 * no file loads is run too: as a test file if it loads one, and before each if it prepares
 * the tests, as Mocha would. Any other is a program that happens to lie among them.
 */
export function filesToRun(files: Files): { tests: string[]; setUp: string[] } {
  const code = [...files.keys()].filter((file) => isCode(file) && !/\.d\.\w+$/.test(file)).sort();
  const text = (file: string): string => files.get(file) ?? '';
  const own = code.filter((file) => kindOf(file) !== 'config' || isNamedAsTest(file));
  const tests = own.filter(
    (file) => isNamedAsTest(file) || readSource(file, text(file)).declaresTests,
  );

  const loaders = [...own, ...vitestConfigs];
  const unloaded = own
    .filter((file) => !tests.includes(file) && kindOf(file, files) === 'test')
    .filter((file) => !/(fixture|mock)s?_*\//i.test(file))
    .filter((file) => !loaders.some((other) => other !== file && names(text(other), file)));
  const loadsTests = (file: string): boolean => tests.some((each) => names(text(file), each));
  return {
    tests: [...tests, ...unloaded.filter(loadsTests)],
    setUp: unloaded.filter((file) => !loadsTests(file) && preparesTests.test(text(file))),
  };
}

const isNamedAsTest = (file: string): boolean => /\.(test|spec)\.\w+$/.test(file);

/** Each file has a scope of its own, so it reaches the tests only through a hook, a test library or what is global. */
const preparesTests =
  /\b((before|after)(Each|All)?|(suite)?(setup|teardown))\s*\(|\b(expect|jest|vi|chai|fc|global|globalThis|prototype)\b|['"](chai|should|jest-|@testing-library|fast-check)|\bprocess\.env\.\w+\s*=[^=]/i;

/** Whether a text has a path in quotes that could be this file's. */
function names(text: string, file: string): boolean {
  const wanted = [file, file.replace(/\/index\.\w+$/, '')].map(nameOf);
  const paths = text.match(/(?<=['"])[^'"\s]*(\/[^'"\s]+|\.[cm]?[jt]s)(?=['"])/g) ?? [];
  return paths.some((path) => wanted.includes(nameOf(path)));
}

const nameOf = (path: string): string => posix.basename(path).replace(/\.[cm]?[jt]sx?$/, '');
