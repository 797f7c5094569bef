import { expect, test } from 'vitest';
import { whenFree } from './index.ts';

/** Fails with each code in turn, and then succeeds. */
const failing = (codes) => () => {
  const code = codes.shift();
  if (code) throw Object.assign(new Error(code), { code });
  return 'done';
};

test('a file that is held is tried again', () => {
  expect(whenFree(failing(['EBUSY', 'EPERM']))).toBe('done');
});

test('a file that stays held fails in the end, and any other error at once', () => {
  expect(() => whenFree(failing(Array(100).fill('EBUSY')))).toThrow('EBUSY');
  expect(() => whenFree(failing(['ENOSPC']))).toThrow('ENOSPC');
});
