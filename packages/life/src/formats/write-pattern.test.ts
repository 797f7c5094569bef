import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  namedPattern,
  Pattern,
  readPattern,
  writePattern,
  writePatternInSlices,
} from '../index.ts';
import { anyPattern, soup, stateOf } from '../testing/patterns.ts';

test.each(['rle', 'plaintext', 'macrocell'] as const)(
  '%s reads back as it was written',
  (format) => {
    fc.assert(
      fc.property(anyPattern, fc.nat(2), (start, generations) => {
        const pattern = start.after(generations);
        expect(stateOf(readPattern(writePattern(pattern, format)))).toEqual(stateOf(pattern));
      }),
    );
  },
);

test.each(['rle', 'plaintext', 'macrocell'] as const)(
  'a large %s file comes in pieces',
  (format) => {
    const pattern = Pattern.of(soup(450, 450, 1));
    const pieces = [...writePatternInSlices(pattern, format)];
    expect(pieces.length).toBeGreaterThan(1);
    expect(readPattern(pieces.join('')).population).toBe(pattern.population);
  },
);

test('a glider is written as everyone knows it', () => {
  const glider = namedPattern('glider');
  expect(writePattern(glider)).toBe('x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n');
  expect(writePattern(glider, 'plaintext')).toBe('.O.\n..O\nOOO\n');
  expect(writePattern(glider.after(4))).toMatch(/^#CXRLE Pos=1,1 Gen=4\n/);
});

test('a position on a bounded grid is counted from its middle, as Golly needs it', () => {
  expect(writePattern(Pattern.of([[0, 0]], 'Life:T10'))).toMatch(/^#CXRLE Pos=-5,-5 /);
});

test('RLE lines stay within 70 characters', () => {
  const lines = writePattern(namedPattern('acorn').after(900)).split('\n');
  expect(Math.max(...lines.map((line) => line.length))).toBe(70);
});

test('an SVG has one rectangle for each run', () => {
  expect(writePattern(namedPattern('glider'), 'svg')).toContain(
    'M1 0h1v1h-1z\nM2 1h1v1h-1z\nM0 2h3v1h-3z',
  );
});

test('gliders that are 2^59 cells apart fit in RLE, but not in a picture', () => {
  const scattered = namedPattern('r-pentomino').after(2n ** 60n);
  expect(stateOf(readPattern(writePattern(scattered)))).toEqual(stateOf(scattered));
  expect(() => writePattern(scattered, 'plaintext')).toThrow('limit of 256 MB');
});

test('a gun after 2^60 generations fits only in macrocell', () => {
  const gun = namedPattern('gosper-gun').after(2n ** 60n);
  const { population, box, generation } = gun;
  expect(readPattern(writePattern(gun, 'macrocell'))).toMatchObject({
    population,
    box,
    generation,
  });
  expect(() => writePattern(gun)).toThrow('limit of 100 million');
  expect(() => writePattern(gun, 'svg')).toThrow('limit of 10 million');
  expect(() => gun.cells()).toThrow('limit of 10 million');
});
