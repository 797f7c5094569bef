import fc from 'fast-check';
import { expect, test } from 'vitest';
import { remoteAdapter } from './remote-adapter.ts';

const exports = { functions: ['next'], values: { size: 3 } };

test('an answer comes back, and so does a change to the list that was given', () => {
  fc.assert(
    fc.property(fc.array(fc.integer()), fc.array(fc.integer()), (given, left) => {
      const { next } = remoteAdapter(exports, (call) => ({
        value: structuredClone(call),
        arguments: [left],
      }));
      const list = [...given];
      expect(next(list, 'twist')).toEqual(['next', given, 'twist']);
      expect(list).toEqual(left);
    }),
  );
});

test('an error is thrown under its own name, and a setting is a value', () => {
  const { next, size } = remoteAdapter(exports, () => ({ error: 'KeyError: (0, 1)' }));
  expect(next).toThrow(expect.objectContaining({ name: 'KeyError', message: '(0, 1)' }));
  expect(size).toBe(3);
});
