import { extname } from 'node:path';
import type { Toolchain } from '@kata/toolchain';
import type { Workbench } from '../workbench.ts';
import { toolchainOf } from './toolchain-of.ts';

export type Texts = Readonly<Record<string, string>>;

/** The files that are tests or production code in a toolchain's language. */
export const codeIn = (files: Texts, { isSource, kindOf }: Toolchain): string[] =>
  Object.keys(files).filter((file) => isSource(file) && kindOf(file) !== 'config');

export const testsIn = (files: Texts, toolchain: Toolchain): string[] =>
  codeIn(files, toolchain).filter((file) =>
    toolchain.declaresTests?.(file, () => files[file] ?? ''),
  );

/**
 * The language that these files have tests in, or else most code in, since many a project has a
 * script in another. Where several would do, it is `wanted`. Files with no code have none.
 */
export async function languageOf(
  workbench: Workbench,
  files: Texts,
  wanted: string,
): Promise<string | undefined> {
  const own = await share(workbench, files, wanted);
  if (own.hasTests && own.named > 0) return wanted;
  const names = workbench.catalog.languages.names();
  const others = await Promise.all(names.map((name) => share(workbench, files, name)));
  const [first] = [own, ...others]
    .filter(({ code }) => code > 0)
    .sort(
      (a, b) => Number(b.hasTests) - Number(a.hasTests) || b.code - a.code || b.named - a.named,
    );
  return first?.language;
}

interface Share {
  readonly language: string;
  readonly hasTests: boolean;
  readonly code: number;
  /** How many end as the starter's files do. Only that tells two languages of one toolchain apart. */
  readonly named: number;
}

async function share(workbench: Workbench, files: Texts, language: string): Promise<Share> {
  const toolchain = await toolchainOf(workbench, { language });
  const code = codeIn(files, toolchain);
  const endings = Object.keys(workbench.catalog.languages.starter(language, 'any')).map(extname);
  return {
    language,
    hasTests: testsIn(files, toolchain).length > 0,
    code: code.length,
    named: code.filter((file) => endings.includes(extname(file))).length,
  };
}
