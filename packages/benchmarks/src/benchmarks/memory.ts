import { inScratchKit } from '../round/in-scratch-kit.ts';
import { memoryAfter } from '../round/memory.ts';
import { plainTests, testsWithProperty } from '../round/sample.ts';
import { withConstraint, withLaws, withTests } from '../round/scenarios.ts';

export const benchmark = inScratchKit(async function* (kit) {
  for (const count of [1, 5, 25])
    yield await memoryAfter(kit, `with ${count} test files`, withTests(plainTests, count), {
      saves: 90,
      limit: 450,
    });
  const fullest = withConstraint(withLaws(withTests(testsWithProperty('next'))));
  yield await memoryAfter(kit, 'with a property, the laws and a constraint', fullest, {
    saves: 90,
  });
});
