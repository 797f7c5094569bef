import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wrap } from './wrap.ts';

test('a line that fits stays whole, whatever its colors', () => {
  expect(wrap('\x1b[32mone\x1b[39m two', 7)).toEqual(['\x1b[32mone\x1b[39m two']);
  expect(wrap('one two', 6)).toEqual(['one', 'two']);
});

test('no part is wider than the terminal, though some letters take two columns', () => {
  const line = fc.string({ unit: fc.constantFrom('a', 'é', '漢'), maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(line, fc.integer({ min: 2, max: 30 }), (text, columns) => {
      const parts = wrap(text, columns);
      expect(parts.join('')).toBe(text);
      for (const part of parts)
        expect(part.replaceAll('漢', '__').length).toBeLessThanOrEqual(columns);
    }),
  );
});
