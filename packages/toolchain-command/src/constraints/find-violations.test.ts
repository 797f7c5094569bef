import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commandLanguage } from '../language/command-language.ts';
import { builtIn, languagesFolder } from '../testing/languages.ts';
import { snippets } from '../testing/snippets.ts';
import { canCheck, findViolations } from './find-violations.ts';

const letters = {
  L: 'no-loops',
  B: 'no-conditionals',
  I: 'one-indent',
  S: 'short-functions',
  C: 'no-comments',
};
const anyProject = commandLanguage(languagesFolder, { run: 'make' });
const python = builtIn('python');

const check = (language, files, starter = {}) =>
  findViolations(language, new Map(Object.entries(files)), {
    rules: { constraints: Object.values(letters), thresholds: { lines: 6, statements: 4 } },
    starter,
  });
const places = ({ violations }) =>
  violations.map(({ line, constraint }) => `${line} ${constraint}`);

test.each(Object.entries(snippets))(
  'in %s, just the marked lines are reported',
  async (file, marked) => {
    const expected = marked
      .split('\n')
      .flatMap((text, index) =>
        (/«(.*)»/.exec(text)?.[1]?.split('') ?? []).map(
          (letter) => `${index + 1} ${letters[letter]}`,
        ),
      );
    const found = await check(anyProject, { [file]: marked.replace(/ +«.*»/g, '') });
    expect(found.unparsable).toBeUndefined();
    expect(places(found).sort()).toEqual(expected.sort());
  },
);

test('a line is counted right after any text', async () => {
  const words = fc.string({ unit: fc.constantFrom('é', '🦠', 'if', '#', '\n') });
  await fc.assert(
    fc.asyncProperty(words, async (text) => {
      const found = await check(python, { 'life.py': `a = """${text}"""\nfor b in a: pass\n` });
      expect(places(found)).toEqual([`${text.split('\n').length + 1} no-loops`]);
    }),
  );
});

test("tests may loop but not talk, the adapter is free, and the starter's comments pass", async () => {
  const code = '# Replace this\n# Mine\nfor a in []: pass\n';
  const starter = { 'test_life.py': '    # Replace this\n' };
  const found = await check(python, { 'test_life.py': code, 'adapter.py': code }, starter);
  expect(found.violations).toMatchObject([{ file: 'test_life.py', line: 2 }]);
});

test('code that does not parse is named, and not judged', async () => {
  expect(await check(python, { 'life.py': 'for a in []: pass\ndef (:\n' })).toMatchObject({
    violations: [],
    unparsable: { file: 'life.py', line: 2 },
  });
});

test.each([
  ['no-loops', 'Life.cs', true],
  ['immutable', 'Life.cs', false],
  ['no-loops', 'life.hs', false],
])('whether %s can be checked in %s: %s', (constraint, file, expected) => {
  expect(canCheck(anyProject, constraint, new Map([[file, '']]))).toBe(expected);
});
