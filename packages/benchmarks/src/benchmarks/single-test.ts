import { measureBoth } from '../measure.ts';
import { inScratchKit } from '../round/in-scratch-kit.ts';
import { plainTests } from '../round/sample.ts';
import { setUp, stockVitest } from '../round/saves.ts';
import { withTests } from '../round/scenarios.ts';

export const benchmark = inScratchKit(async function* (kit) {
  await setUp(kit, withTests(plainTests));
  const [ours, stock] = measureBoth(
    [process.execPath, kit.path('bin/kata.js'), 'test'],
    [process.execPath, kit.path(stockVitest), 'run', '--root', kit.path('katas/workbench')],
    9,
  );
  const ratio = ours.seconds / stock.seconds;
  yield {
    work: 'A plain test, to its exit, with type advice',
    result: `${ours.seconds.toFixed(2)} s, against ${stock.seconds.toFixed(2)} s for vitest run: ${ratio.toFixed(2)} times as long`,
    target: { says: 'at most 1.2 times as long', met: ratio <= 1.2 },
  };
});
