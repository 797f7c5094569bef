import { execFileSync } from 'node:child_process';
import { heaviest } from '../round/heaviest.ts';
import { inScratchKit } from '../round/in-scratch-kit.ts';
import { faster, timeStock, timeWatcher } from '../round/saves.ts';
import { medianTime } from '../timing.ts';

export const benchmark = inScratchKit(async function* (kit) {
  const scenario = heaviest(kit);
  const stock = { name: 'vitest --watch', time: await timeStock(kit, scenario) };
  const eslint = (): unknown =>
    execFileSync(process.execPath, [kit.path('node_modules/eslint/bin/eslint.js'), 'src'], {
      cwd: kit.path('katas/workbench'),
    });
  const command = { name: 'the eslint command', time: await medianTime(5, eslint) };

  const { verdict, advice: report } = await timeWatcher(kit, scenario);
  yield faster('Save to verdict, with object-calisthenics', verdict, stock, 5);
  yield faster('Save to constraint report', report, command, 40);

  const { advice: whole } = await timeWatcher(kit, { ...scenario, edited: 'src/position.ts' });
  yield faster('The same, for the file that the others import', whole, command, 40);
});
