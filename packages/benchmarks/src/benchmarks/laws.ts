import { inScratchKit } from '../round/in-scratch-kit.ts';
import { testsWithProperty } from '../round/sample.ts';
import { faster, timeStock, timeWatcher } from '../round/saves.ts';
import { withLaws, withTests } from '../round/scenarios.ts';

export const benchmark = inScratchKit(async function* (kit) {
  for (const [of, kind] of [
    ['lives', 'a property of the rule'],
    ['next', 'a property of whole generations'],
  ] as const) {
    const wired = withLaws(withTests(testsWithProperty(of)));
    const stock = { name: 'vitest --watch', time: await timeStock(kit, wired) };

    const { verdict, advice: laws } = await timeWatcher(kit, wired);
    yield faster(
      `Save to verdict, with the laws wired and ${kind}`,
      verdict,
      stock,
      of === 'lives' ? 5 : undefined,
    );
    yield faster("Save to the laws' result", laws, stock);

    const { advice: hunt } = await timeWatcher(kit, {
      templates: ['bug-hunt'],
      files: { 'src/life.test.ts': testsWithProperty(of, '../adapter') },
      edited: 'src/life.test.ts',
      advice: ['bug survives'],
    });
    yield faster(
      'Save to the end of a bug hunt with the same ten tests',
      hunt,
      stock,
      of === 'lives' ? 1 : undefined,
    );
  }
});
