import { inScratchKit } from '../round/in-scratch-kit.ts';
import { plainTests, testsWithProperty } from '../round/sample.ts';
import { faster, timeStock, timeWatcher } from '../round/saves.ts';
import { withTests } from '../round/scenarios.ts';

export const benchmark = inScratchKit(async function* (kit) {
  for (const [kind, scenario, target] of [
    ['ten examples', withTests(plainTests), 15],
    ['ten examples in each of five files', withTests(plainTests, 5), 10],
    ['with a fast-check property of the rule', withTests(testsWithProperty('lives')), 5],
    ['with a fast-check property of whole generations', withTests(testsWithProperty('next')), 5],
  ] as const) {
    const stock = { name: 'vitest --watch', time: await timeStock(kit, scenario) };
    const { verdict } = await timeWatcher(kit, scenario);
    yield faster(`Save to verdict, ${kind}`, verdict, stock, target);
  }
});
