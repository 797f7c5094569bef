import { fetchBun } from '../round/bun.ts';
import { inScratchKit } from '../round/in-scratch-kit.ts';
import { plainTests, testsWithProperty } from '../round/sample.ts';
import { faster, slower, timeBun, timeStock, timeWatcher } from '../round/saves.ts';
import { withTests } from '../round/scenarios.ts';

export const benchmark = inScratchKit(async function* (kit) {
  const bun = fetchBun(kit);
  for (const [count, atMost] of [
    [1, 1.5],
    [5, 3],
    [25, 8],
  ] as const) {
    const scenario = withTests(plainTests, count);
    const peer = { name: 'bun test --watch', time: await timeBun(kit, scenario, bun) };
    const { verdict } = await timeWatcher(kit, scenario);
    yield slower(`Save to verdict, ten examples in each of ${count} files`, verdict, peer, atMost);
    if (count !== 5) continue;
    const hurried = await timeWatcher(kit, { ...scenario, pause: 300 });
    yield slower(
      'The same, 300 ms apart',
      hurried.verdict,
      { name: 'a rested save', time: verdict },
      2,
    );
  }

  for (const [kind, tests, target] of [
    ['ten examples', plainTests, 15],
    ['with a fast-check property of the rule', testsWithProperty('lives'), 5],
    ['with a fast-check property of whole generations', testsWithProperty('next'), undefined],
    ["in a file that uses Node's own modules", `import 'node:fs';\n${plainTests}`, 5],
  ] as const) {
    const stock = { name: 'vitest --watch', time: await timeStock(kit, withTests(tests)) };
    const { verdict } = await timeWatcher(kit, withTests(tests));
    yield faster(`Save to verdict, ${kind}`, verdict, stock, target);
  }
});
