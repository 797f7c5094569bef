import { expect, test } from 'vitest';
import { Pair } from '../testing/pair.ts';
import { otherSpelling } from './spelling.ts';

// A disk that ignores spelling is one that has a file under a name which it does not list.
test.each([
  ['life.ts', ['Life.ts'], 'Life.ts'],
  ['caf\u00e9.ts', ['life.ts', 'CAFE\u0301.ts'], 'CAFE\u0301.ts'],
  ['life.ts', ['Life.ts', 'life.ts'], undefined],
  ['absent.ts', ['Absent.ts'], undefined],
])('the disk takes %s among %j for %s', (name, listed, other) => {
  const pair = new Pair();
  pair.writeInKit({ 'life.ts': '', 'caf\u00e9.ts': '' });
  expect(otherSpelling(pair.root, name, listed)).toBe(other);
});
