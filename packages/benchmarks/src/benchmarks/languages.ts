import { inScratchKit } from '../round/in-scratch-kit.ts';
import { languageScenarios } from '../round/languages.ts';
import { faster, timeCommands, timeWatcher } from '../round/saves.ts';

export const benchmark = inScratchKit(async function* (kit) {
  for (const scenario of languageScenarios) {
    const stock = {
      name: scenario.stockName,
      time: await timeCommands(kit, scenario, scenario.stock),
    };
    const { verdict } = await timeWatcher(kit, scenario);
    yield faster(`Save to verdict, ${scenario.title}`, verdict, stock, scenario.atLeast);
  }
});
