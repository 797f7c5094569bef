import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { LifeError, namedPattern, Pattern, World } from '../index.ts';
import { anyPattern, soup, stateOf } from '../testing/patterns.ts';
import { assemble } from '../wasm/assembler.ts';
import { blockKernel } from './hashlife/block-stepper.ts';
import { stepKernel } from './tiles/step-kernel.ts';
import { wakeKernel } from './tiles/wake-kernel.ts';

test('every kernel fits the 4 KB that an older Chrome compiles on the main thread', () => {
  fc.assert(
    fc.property(anyPattern, ({ rule }) => {
      for (const { body } of [stepKernel(rule), blockKernel(rule), wakeKernel]) {
        expect(assemble(body).length).toBeLessThan(4096);
      }
    }),
  );
});

test('small worlds of one rule share one memory and their compiled kernels', () => {
  const step = () =>
    ['tiles', 'hashlife'].map((stepper) => namedPattern('acorn').after(9, { stepper }));
  // Twice, because the first compilation may empty a full cache.
  step();
  step();
  const spies = ['Memory', 'Module'].map((name) => vi.spyOn(WebAssembly, name));
  try {
    step();
    for (const spy of spies) expect(spy).not.toHaveBeenCalled();
  } finally {
    vi.restoreAllMocks();
  }
});

test('worlds that take turns do not disturb each other', () => {
  fc.assert(
    fc.property(fc.array(anyPattern, { minLength: 2, maxLength: 3 }), (patterns) => {
      const worlds = patterns.map((pattern) => new World(pattern));
      for (let turn = 0; turn < 5; turn++) for (const world of worlds) world.step();
      expect(worlds.map(({ pattern }) => stateOf(pattern))).toEqual(
        patterns.map((pattern) => stateOf(pattern.after(5, { stepper: 'reference' }))),
      );
    }),
    { numRuns: 20 },
  );
});

test('tiles that outgrow the shared memory in the middle of a run agree with HashLife', () => {
  const patches = Array.from({ length: 400 }, (_, n) =>
    soup(6, 6, n).map(([x, y]) => [x + 100 * (n % 20), y + 100 * Math.floor(n / 20)]),
  );
  const start = Pattern.of(patches.flat());
  expect(stateOf(start.after(20, { stepper: 'tiles' }))).toEqual(
    stateOf(start.after(20, { stepper: 'hashlife' })),
  );
});

test('without WebAssembly, a fast stepper names the one that still works', () => {
  const pattern = namedPattern('glider', 'B3/S238');
  vi.stubGlobal('WebAssembly', undefined);
  try {
    expect(() => pattern.after(4)).toThrow(LifeError);
    expect(() => pattern.after(4)).toThrow('--stepper reference');
    expect(pattern.after(4, { stepper: 'reference' }).population).toBe(5n);
  } finally {
    vi.unstubAllGlobals();
  }
});
