import { inScratchKit } from '../round/in-scratch-kit.ts';
import { memoryAfter } from '../round/memory.ts';
import { testsWithProperty } from '../round/sample.ts';
import type { Scenario } from '../round/saves.ts';
import { withConstraint, withLaws, withTests } from '../round/scenarios.ts';

const round = (testFiles: number): Scenario =>
  withConstraint(withLaws(withTests(testsWithProperty('next'), testFiles)));

export const benchmark = inScratchKit(async function* (kit) {
  yield await memoryAfter(kit, 'with one test file', round(1), { saves: 300, limit: 450 });
  yield await memoryAfter(kit, 'with five test files', round(5), { saves: 30 });
});
