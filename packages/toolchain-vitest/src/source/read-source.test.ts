import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSource } from './read-source.ts';

test.each([
  ['a.js', 'with (Math) exports.n = 010; return;', true],
  ['a.js', "it('a', () => import('./b'));", true],
  ['a.cjs', '', true],
  ['a.js', 'export {};', false],
  ['a.js', 'await 1;', false],
  ['a.js', 'import.meta.url;', false],
  ['a.mjs', '', false],
  ['a.ts', 'module.exports = 1;', false],
])('%s with %j is CommonJS: %s', (file, text, isCommonJs) => {
  expect(readSource(file, text)).toMatchObject({ isCommonJs, syntaxError: undefined });
});

test('a file needs what it loads at once, and not what it may load', () => {
  const atOnce = fc.constantFrom("import 'X';", "export * from 'X';", "require('X');");
  const maybe = fc.constantFrom(
    "import('X');",
    "try { require('X'); } catch {}",
    "() => require('X');",
    "// require('X');",
  );
  const line = fc.oneof(fc.tuple(atOnce, fc.constant(true)), fc.tuple(maybe, fc.constant(false)));
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const text = lines.map(([code], index) => code.replace('X', `./${index}`)).join('\n');
      const needed = lines.flatMap(([, isNeeded], index) => (isNeeded ? [`./${index}`] : []));
      expect(new Set(readSource('a.js', text).needs)).toEqual(new Set(needed));
    }),
  );
});
