import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawRound } from './draw-round.ts';
import { pairsIn } from './draw.ts';
import { describeShortfalls, shortfallsOf } from './shortfalls.ts';
import { reseat } from './reseat.ts';

const randoms = fc
  .infiniteStream(fc.noBias(fc.nat(999_999)))
  .map((stream) => () => stream.next().value / 1e6);
const room = (count) => Array.from({ length: count }, (_, n) => ({ id: `P${n}`, name: `P${n}` }));
const withLaptops = (answers) =>
  answers.map((laptop, n) => ({ id: `P${n}`, name: `P${n}`, laptop }));
const sorted = (groups) => groups.map((group) => group.toSorted().join(' ')).sort();

function day(people, rounds, random, { first = 'fresh', size = 2 } = {}) {
  const draws = [];
  for (let round = 1; round <= rounds; round++) {
    draws.push(
      drawRound(draws, people, { round, by: round === 1 ? first : 'fresh', size }, random),
    );
  }
  return draws;
}
const pairs = (draws) => sorted(draws.flatMap(({ groups }) => groups.flatMap(pairsIn)));

test('everyone is in exactly one group, and the groups are as even as can be', () => {
  const method = fc.constantFrom('ends', 'fresh');
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 40 }),
      fc.integer({ min: 2, max: 9 }),
      method,
      randoms,
      (count, size, first, random) => {
        const [{ groups }] = day(room(count), 1, random, { first, size });
        const sizes = groups.map(({ length }) => length);
        expect(groups.flat().sort()).toEqual(
          room(count)
            .map(({ name }) => name)
            .sort(),
        );
        expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
        expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.min(size, 3, count));
        expect(Math.max(...sizes)).toBeLessThan(2 * size);
      },
    ),
  );
});

test('as many groups as possible have a laptop', () => {
  const answers = fc.array(fc.boolean(), { minLength: 2, maxLength: 18 });
  fc.assert(
    fc.property(answers, fc.integer({ min: 2, max: 4 }), randoms, (answers, size, random) => {
      const people = withLaptops(answers);
      for (const draw of day(people, 3, random, { first: 'ends', size })) {
        const lacking = Math.max(0, draw.groups.length - answers.filter(Boolean).length);
        expect(shortfallsOf(draw, [], people).withoutLaptop).toHaveLength(lacking);
      }
    }),
    { numRuns: 25 },
  );
});

test('one person cannot pair', () => {
  expect(() => day(room(1), 1, Math.random)).toThrow('It takes two to pair, and one is here');
});

describe('by ends', () => {
  const line = (...years) => years.map((each, n) => ({ id: 'ABCDEFGH'[n], years: each }));
  const ends = (people, size = 2) =>
    sorted(day(people, 1, Math.random, { first: 'ends', size })[0].groups);

  test('the least experienced pairs with the most, and so on inward', () => {
    expect(ends(line(5, 0, 20, 1, 10, 2))).toEqual(['A F', 'B C', 'D E']);
  });

  test("with no experience, the roster's order is the line, and the middle is the trio", () => {
    expect(ends(room(7))).toEqual(['P0 P6', 'P1 P5', 'P2 P3 P4']);
  });

  test('someone who gave no experience stands in the middle', () => {
    expect(ends(line(undefined, 0, 9, 4))).toEqual(['A D', 'B C']);
  });

  test('mobs get people from all along the line', () => {
    expect(ends(line(1, 2, 3, 4, 5, 6, 7, 8), 4)).toEqual(['A D E H', 'B C F G']);
  });

  test('neither the order of the groups nor the order within them shows a level', () => {
    const firsts = fc
      .sample(randoms, 100)
      .map((random) => day(room(6), 1, random, { first: 'ends' })[0].groups[0][0]);
    expect(new Set(firsts).size).toBe(6);
  });
});

describe('fresh', () => {
  test.each([2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 60])(
    '%i people meet nobody twice in a day',
    (count) => {
      fc.assert(
        fc.property(fc.constantFrom('ends', 'fresh'), randoms, (first, random) => {
          const met = pairs(day(room(count), Math.min(count - 1, 8), random, { first }));
          expect(new Set(met).size).toBe(met.length);
        }),
        { numRuns: 25 },
      );
    },
  );

  test('when everyone has met, the oldest pairs return, and the remark says so', () => {
    const draws = day(room(6), 6, Math.random);
    expect(sorted(draws[5].groups)).toEqual(sorted(draws[0].groups));
    expect(describeShortfalls(shortfallsOf(draws[5], draws, room(6)), 'fresh')).toEqual([
      expect.stringMatching(
        /^3 repeats, as few and as old as could be found: P\d and P\d \(round 1\);/,
      ),
    ]);
  });

  test('a laptop comes before a new partner', () => {
    const people = withLaptops([true, true, false, false]);
    const draws = day(people, 3, Math.random);
    expect(shortfallsOf(draws[2], draws, people)).toMatchObject({
      repeats: { length: 2 },
      withoutLaptop: [],
    });
  });

  test('the trio moves around', () => {
    fc.assert(
      fc.property(randoms, (random) => {
        const trios = day(room(13), 6, random).map(({ groups }) =>
          groups.find(({ length }) => length === 3),
        );
        expect(new Set(trios.slice(0, 3).flat()).size).toBe(9);
        for (const { name } of room(13))
          expect(trios.filter((trio) => trio.includes(name)).length).toBeLessThan(3);
      }),
      { numRuns: 20 },
    );
  });

  test('even among five, nobody is in the trio all day', () => {
    fc.assert(
      fc.property(randoms, (random) => {
        const paired = day(room(5), 5, random).flatMap(({ groups }) =>
          groups.find(({ length }) => length === 2),
        );
        expect(new Set(paired).size).toBe(5);
      }),
      { numRuns: 10 },
    );
  });

  /** Every way to make pairs, and one trio for an odd count. */
  function* everyPairing([one, ...rest]) {
    if (!one) return yield [];
    const partners = [
      ...rest.map((other) => [other]),
      ...(rest.length % 2 === 0 ? pairsIn(rest) : []),
    ];
    for (const others of partners) {
      for (const groups of everyPairing(rest.filter((name) => !others.includes(name))))
        yield [[one, ...others], ...groups];
    }
  }

  test('no other pairing has more laptops, or else fewer repeats, or else older ones', () => {
    const answers = fc.array(fc.boolean(), { minLength: 4, maxLength: 9 });
    fc.assert(
      fc.property(answers, fc.integer({ min: 2, max: 9 }), randoms, (answers, rounds, random) => {
        const people = withLaptops(answers);
        const draws = day(people, rounds, random);
        // Whose turn it is in the trio counts for more than how old a repeat is.
        const hasTrio = people.length % 2 === 1;
        const badness = (groups) => {
          const { withoutLaptop, repeats } = shortfallsOf({ round: rounds, groups }, draws, people);
          return repeats.reduce(
            (sum, { round }) => sum + 100 + (hasTrio ? 0 : round),
            10_000 * withoutLaptop.length,
          );
        };
        const all = [...everyPairing(people.map(({ name }) => name))];
        expect(badness(draws.at(-1).groups)).toBe(Math.min(...all.map(badness)));
      }),
      { numRuns: 25 },
    );
  });

  test('a redraw replaces its round with other groups', () => {
    fc.assert(
      fc.property(randoms, (random) => {
        const draws = day(room(6), 2, random);
        const again = drawRound(draws, room(6), { round: 2, by: 'fresh', size: 2 }, random);
        expect(sorted(again.groups)).not.toEqual(sorted(draws[1].groups));
      }),
    );
  });
});

describe('reseating', () => {
  const after = (groups, names) =>
    reseat(
      { round: 1, by: 'fresh', size: 2, groups: groups.map((group) => [...group]) },
      [...names].map((id) => ({ id })),
    ).groups.map((group) => group.join(''));

  test('a newcomer joins a pair, or splits the trio', () => {
    expect(after(['AB', 'CD'], 'ABCDE')).toEqual(['ABE', 'CD']);
    expect(after(['ABE', 'CD'], 'ABCDEF')).toEqual(['AB', 'CD', 'FE']);
  });

  test('no pair is split for newcomers, and a group has a laptop if all had one', () => {
    const laptops = fc.array(fc.boolean(), { minLength: 4, maxLength: 21 });
    const arrivals = fc.array(fc.boolean(), { minLength: 1, maxLength: 4 });
    const lacking = (draw, people) => shortfallsOf(draw, [], people).withoutLaptop.length;
    fc.assert(
      fc.property(laptops, arrivals, randoms, (answers, late, random) => {
        let [draw] = day(withLaptops(answers), 1, random);
        const hadLaptops = lacking(draw, withLaptops(answers)) === 0;
        const working = [];
        for (const count of late.keys()) {
          working.push(...draw.groups.filter(({ length }) => length === 2));
          const people = withLaptops([...answers, ...late.slice(0, count + 1)]);
          draw = reseat(draw, people);
          expect(pairs([draw])).toEqual(expect.arrayContaining(sorted(working)));
          if (hadLaptops) expect(lacking(draw, people)).toBe(0);
        }
      }),
    );
  });

  test('two who are left alone pair up', () => {
    expect(after(['AB', 'CD', 'EF'], 'ACEF')).toEqual(['AC', 'EF']);
  });

  test('groups keep their numbers when one breaks up', () => {
    const draw = {
      round: 1,
      by: 'fresh',
      size: 2,
      groups: ['AB', 'CD', 'EF'].map((group) => group.split('')),
    };
    const people = 'ABEF'.split('').map((id) => ({ id }));
    expect(reseat(draw, people).numbers).toEqual([1, 3]);
  });

  test('when someone leaves, no laptop is spare while a group has none, and nobody meets again', () => {
    const laptops = fc.array(fc.boolean(), { minLength: 15, maxLength: 21 });
    fc.assert(
      fc.property(laptops, fc.nat(11), randoms, (answers, leaver, random) => {
        const stay = (people) => people.toSpliced(leaver, 1);
        const people = withLaptops(answers);
        const { groups } = reseat(day(people, 1, random)[0], stay(people));
        const counts = groups.map(
          (group) => people.filter(({ name, laptop }) => laptop && group.includes(name)).length,
        );
        expect(Math.min(...counts) === 0 && Math.max(...counts) > 1).toBe(false);

        const draws = day(room(answers.length), 3, random);
        const here = stay(room(answers.length));
        expect(
          shortfallsOf(reseat(draws[2], here, draws.slice(0, 2)), draws, here).repeats,
        ).toEqual([]);
      }),
      { numRuns: 40 },
    );
  });

  test('whoever comes and goes, all have a partner, with at most one trio', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 2, max: 15 }),
        fc.subarray(room(18), { minLength: 2 }),
        randoms,
        (count, here, random) => {
          const { groups } = reseat(day(room(count), 1, random)[0], here);
          expect(groups.flat().sort()).toEqual(here.map(({ name }) => name).sort());
          expect(groups).toHaveLength(Math.floor(here.length / 2));
          expect(groups.every(({ length }) => length > 1)).toBe(true);
        },
      ),
    );
  });
});
