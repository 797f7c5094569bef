import fc from 'fast-check';
import { expect, test } from 'vitest';
import { highlight } from './highlight.ts';

const files = 'ts js mjs py java go rs rb cs cpp h php'.split(' ').map((each) => `life.${each}`);

test.each(files)('%s is highlighted', (file) => {
  expect(highlight(file, 'return x')[0]).toContainEqual({ type: 'keyword', text: 'return' });
});

test('highlighting changes no text and no line', () => {
  const words = fc.constantFrom('if', ' ', '\n', '"', '`', '${', '}', '/*', '*/', '#', '<b>', '1');
  const codes = fc.array(words).map((each) => each.join(''));
  fc.assert(
    fc.property(fc.constantFrom(...files, 'Makefile', 'a.extend'), codes, (file, code) => {
      const lines = highlight(file, code).map((line) => line.map(({ text }) => text).join(''));
      expect(lines).toEqual(code.split('\n'));
    }),
  );
});
