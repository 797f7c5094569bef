import fc from 'fast-check';
import { expect, test } from 'vitest';
import { repeat, returnEarly, set, when } from './assembler.ts';
import { int } from './instructions.ts';
import { KernelMemory } from './kernel-memory.ts';

const run = (name, body, ...numbers: [number, number?]) =>
  new KernelMemory().run({ name, body }, ...numbers);

test('a kernel can loop, branch and return early', () => {
  function sumUpTo(last) {
    when(int.isLess(last, 1), () => returnEarly(-1));
    const sum = int.variable(0);
    repeat(() => {
      set(sum, int.add(sum, last));
      return set(last, int.subtract(last, 1));
    });
    return sum;
  }
  expect([100, 1, 0].map((last) => run('sum', sumUpTo, last))).toEqual([5050, 1, -1]);
});

test('any constant keeps its value', () => {
  fc.assert(
    fc.property(fc.integer(), fc.integer(), (constant, given) => {
      const body = (first) => int.xor(first, constant);
      expect(run(`xor ${constant}`, body, given)).toBe(given ^ constant);
    }),
  );
});

test('memories keep their own words, however they take turns and grow', () => {
  const addTo = {
    name: 'add to',
    body(address, amount) {
      int.store(address, 0, int.add(int.load(address, 0), amount));
      return 0;
    },
  };
  const turn = fc.tuple(fc.nat(2), fc.constantFrom(0, 1, 50, 150_000), fc.nat(1000));
  fc.assert(
    fc.property(fc.array(turn), (turns) => {
      const all = [0, 1, 2].map(() => ({ memory: new KernelMemory().growTo(1), sum: 0 }));
      for (const [whose, growth, amount] of turns) {
        const { memory } = all[whose];
        if (growth > 0) memory.growTo(memory.words.length + growth);
        memory.run(addTo, 4 * (memory.words.length - 1), amount);
        all[whose].sum += amount;
      }
      for (const { memory, sum } of all) expect(memory.words.reduce((a, b) => a + b)).toBe(sum);
    }),
    { numRuns: 25 },
  );
});
