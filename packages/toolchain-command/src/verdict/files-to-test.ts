import { contentsOf, isChosen, type Content, type RunRequest } from '@kata/toolchain';
import { fileKinds } from '../language/file-kinds.ts';
import type { Language } from '../language/language.ts';
import { matches } from '../language/matches.ts';

/** Source files as the kit decoded them, so that any encoding compiles, and the rest as they are. */
export function decoded(request: RunRequest, language: Language): Map<string, Content> {
  const { isSource } = fileKinds(language);
  return new Map(
    [...contentsOf(request)].flatMap(([file, content]) => {
      const text = request.files.get(file);
      if (text === undefined) return [];
      const isDecoded = isSource(file) && !language.isOwnCommand;
      return [[file, isDecoded ? { ...content, bytes: Buffer.from(text) } : content]];
    }),
  );
}

/** Without the tests that a filter leaves out. A half-written adapter breaks no test that does not use it. */
export function filesToTest(request: RunRequest, language: Language): Map<string, Content> {
  const { kindOf, declaresTests, hasDeclaration } = fileKinds(language);
  const usesAdapter = [...request.files].some(
    ([file, text]) => kindOf(file) === 'test' && /\badapter\b/i.test(text),
  );
  const tellsTests = language.files.declaration.length > 0;
  // What declares no test may be needed by the chosen ones: a helper, or the line that includes their file.
  const hasTests = (text: string): boolean => !tellsTests || hasDeclaration(text);
  const withoutTests = (text: string): string =>
    matches(language.files.testsInside, text)
      .map(({ match = '' }) => match)
      .filter(hasTests)
      .reduce((rest, tests) => rest.replace(tests, ''), text);

  const files = [...request.files]
    .filter(([file]) => usesAdapter || kindOf(file) !== 'adapter')
    .filter(([file, text]) => isChosen(file, request) || !(declaresTests(file) && hasTests(text)))
    .map(([file, text]) => [file, isChosen(file, request) ? text : withoutTests(text)] as const);
  const contents = decoded({ ...request, files: new Map(files) }, language);
  // Node would go by the kit's own package.json, which makes every .js file an ES module.
  if (
    language.isOwnCommand &&
    !contents.has('package.json') &&
    files.some(([file]) => file.endsWith('.js'))
  )
    contents.set('package.json', { bytes: Buffer.from('{}\n') });
  return contents;
}
