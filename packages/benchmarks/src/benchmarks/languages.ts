import { inScratchKit } from '../round/in-scratch-kit.ts';
import { languageScenarios } from '../round/languages.ts';
import { faster, timeCommands, timeWatcher } from '../round/saves.ts';

export const benchmark = inScratchKit(async function* (kit) {
  for (const scenario of languageScenarios) {
    const { title, stockName: name, stock, atLeast } = scenario;
    const work = `Save to verdict, ${title}`;
    const time = await timeCommands(kit, scenario, stock).catch(() => undefined);
    if (time === undefined) {
      yield { work, result: `not measured, because ${name} did not run. Is ${title} installed?` };
      continue;
    }
    const { verdict } = await timeWatcher(kit, scenario);
    yield faster(work, verdict, { name, time }, atLeast);
  }
});
